/** A page at a new address opens this one at an old address, to be given the pass that is here. */

import { givePass } from "../../ui/sharing/pass.js";

if (window.opener) await givePass(window.opener, location.hash.slice(1));
