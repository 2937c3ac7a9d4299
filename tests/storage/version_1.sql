-- A database of version 1, with a cash game and a tournament in mid-hand. Never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE hands (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL,
        summary TEXT NOT NULL, dealt_in TEXT NOT NULL, hand TEXT NOT NULL,
        PRIMARY KEY (table_id, number));
INSERT INTO "hands" VALUES('umffp6bdn578tj',1,1.79889751997849941254e+09,'Ben wins 3','[{"player":1,"seat":0,"name":"Ann"},{"player":2,"seat":1,"name":"Ben"},{"player":3,"seat":2,"name":"Cy"}]','{"version":1,"rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"stacks":[500,500,500],"deck":"Kd 9s Kh 4h 9c Jc 9d Kc Qh 8h Ac 9h 2d 7h 3c Qs Ah 4c Js 7d 5d 8c Tc 8s Jh Jd 2s Th 7c 3s 6d 5s As 6s Ad 4s Ks 8d 6h 5h Td 7s 3h 2h 3d Ts 2c 6c 5c Qd 4d Qc","cards":null,"common":null,"actions":[["bring-in",0],["fold",0],["fold",0]],"shows":[]}');
INSERT INTO "hands" VALUES('wygm75vzeps9e2',1,1.79889752007349348068e+09,'Ben wins 15','[{"player":1,"seat":0,"name":"Ann"},{"player":2,"seat":1,"name":"Ben"},{"player":3,"seat":2,"name":"Cy"}]','{"version":1,"rules":{"ante":5,"bring_in":10,"small_bet":30,"big_bet":60,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"stacks":[1500,1500,1500],"deck":"Jh 2s 5d Qd Jc Td 3h 8h 6s Js 9c Ad 5h 7h 5s Qh Ks 9h 2h 6h Kc 8d Qs 8s 8c Qc 4d Tc 6d 3s 6c 7c 7s 9d 4s Kh 2d 2c 5c Jd 3d 7d Ts Ah 9s Kd 3c 4h As Ac 4c Th","cards":null,"common":null,"actions":[["bring-in",0],["fold",0],["fold",0]],"shows":[]}');
CREATE TABLE log (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL,
        name TEXT, text TEXT NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO "log" VALUES('umffp6bdn578tj',1,1.79889751994417595863e+09,NULL,'Ann opens the table: Razz, limit 10/20, ante 1, bring-in 3');
INSERT INTO "log" VALUES('umffp6bdn578tj',2,1.79889751994417595863e+09,NULL,'Ann sits down with 500');
INSERT INTO "log" VALUES('umffp6bdn578tj',3,1.79889751995109724998e+09,NULL,'Ben sits down with 500');
INSERT INTO "log" VALUES('umffp6bdn578tj',4,1.79889751995913863182e+09,NULL,'Cy sits down with 500');
INSERT INTO "log" VALUES('umffp6bdn578tj',5,1.79889751996261239052e+09,NULL,'The game starts');
INSERT INTO "log" VALUES('umffp6bdn578tj',6,1.79889751997849941254e+09,NULL,'Hand 1: Ben +2, Ann -1, Cy -1');
INSERT INTO "log" VALUES('umffp6bdn578tj',7,1.79889751998986077309e+09,'Ben','Good luck ♠');
INSERT INTO "log" VALUES('umffp6bdn578tj',8,1.79889751999512219429e+09,NULL,'Ben will add 40 after this hand');
INSERT INTO "log" VALUES('wygm75vzeps9e2',1,1.7988975200335919857e+09,NULL,'Ann opens the table: Razz, limit 30/60, ante 5, bring-in 10');
INSERT INTO "log" VALUES('wygm75vzeps9e2',2,1.7988975200335919857e+09,NULL,'Ann enters with 1500');
INSERT INTO "log" VALUES('wygm75vzeps9e2',3,1.79889752004688239098e+09,NULL,'Ben enters with 1500');
INSERT INTO "log" VALUES('wygm75vzeps9e2',4,1.79889752005479335785e+09,NULL,'Cy enters with 1500');
INSERT INTO "log" VALUES('wygm75vzeps9e2',5,1.79889752005730772018e+09,NULL,'The game starts');
INSERT INTO "log" VALUES('wygm75vzeps9e2',6,1.79889752005982255936e+09,NULL,'Level 1: Razz, limit 30/60, ante 5, bring-in 10');
INSERT INTO "log" VALUES('wygm75vzeps9e2',7,1.79889752007349348068e+09,NULL,'Hand 1: Ben +10, Ann -5, Cy -5');
INSERT INTO "log" VALUES('wygm75vzeps9e2',8,1.79889752008592200279e+09,'Ben','Good luck ♠');
CREATE TABLE moves (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, now REAL NOT NULL,
        kind TEXT NOT NULL, amount INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO "moves" VALUES('umffp6bdn578tj',17,4.50000000000727595761e-02,'call',0);
INSERT INTO "moves" VALUES('umffp6bdn578tj',23,4.89999999999781721272e-02,'call',0);
INSERT INTO "moves" VALUES('umffp6bdn578tj',24,5.40000000000873114914e-02,'call',0);
INSERT INTO "moves" VALUES('wygm75vzeps9e2',17,3.29999999999017745722e-02,'call',0);
INSERT INTO "moves" VALUES('wygm75vzeps9e2',23,3.90000000002146407496e-02,'call',0);
INSERT INTO "moves" VALUES('wygm75vzeps9e2',24,4.30000000001200533006e-02,'call',0);
CREATE TABLE owners (key TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE tables (
        id TEXT PRIMARY KEY, state TEXT NOT NULL, hand TEXT, accepted TEXT NOT NULL,
        updated REAL NOT NULL);
INSERT INTO "tables" VALUES('umffp6bdn578tj','{"settings":{"title":"Cash","rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"seats":8,"min_buy_in":200,"max_buy_in":1000,"clock":600,"time_bank":60,"approve_buy_ins":false,"tracker":true,"chip_value":"0.05","currency":"$","tournament":null},"players":{"1":{"id":1,"name":"Ann","key":"88d55ad59d243694a11421bfe968667404f64b952228e736b4a6007e43c83e10","bot":null,"seat":0,"stack":499,"sitting_out":false,"time_outs":0,"bank":60.0,"bought":500,"corrected":0,"cashed_out":0,"left_with":0,"was_removed":false,"entries":0,"lasted":null,"top_up":0,"correction":0,"leaving":false,"next_key":null,"move_code":null,"private_from":0},"2":{"id":2,"name":"Ben","key":"d45832b6febe0ba4079d5378b008a1d8713f2e9017a5d4c41c8d4100ef96bd2f","bot":null,"seat":1,"stack":502,"sitting_out":false,"time_outs":0,"bank":60.0,"bought":500,"corrected":0,"cashed_out":0,"left_with":0,"was_removed":false,"entries":0,"lasted":null,"top_up":40,"correction":0,"leaving":false,"next_key":null,"move_code":null,"private_from":0},"3":{"id":3,"name":"Cy","key":"f97d23a3b281b31e5524401af1de8edae46783a63208c2c55dd9361e8b71d7c9","bot":null,"seat":2,"stack":499,"sitting_out":false,"time_outs":0,"bank":60.0,"bought":500,"corrected":0,"cashed_out":0,"left_with":0,"was_removed":false,"entries":0,"lasted":null,"top_up":0,"correction":0,"leaving":false,"next_key":null,"move_code":null,"private_from":0}},"host":1,"requests":[{"id":4,"kind":"reseat","player":3,"chips":0,"seat":null,"key":"b4c54587b4451edd998f2015b34f3caa352ffad976c7a961eb89647b200bc269","code":"4771"}],"last_id":4,"status":"running","ending":false,"now":0.04100000000016735,"waiting_since":0.02500000000009095,"hand_number":2,"dealt_in":[{"player":1,"seat":0,"name":"Ann"},{"player":2,"seat":1,"name":"Ben"},{"player":3,"seat":2,"name":"Cy"}]}','{"version":1,"rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"stacks":[499,502,499],"deck":"Tc Ac 9h 9c 4d 5h 2d 7d Js 9s 5c 7h Ks 3d Ah Kh 4s 6d Kd Kc 5d Jd 8s 9d 3c 3h Jh 6h 8h Ad Qs Td 2h 7s Qd Qc Qh 8c 7c 3s Jc 2c 6s 8d 4c Ts As 2s 4h Th 6c 5s","cards":null,"common":null,"actions":[["raise",10]],"shows":[]}','["d45832b60","f97d23a31","88d55ad52","d45832b67","d45832b68"]',1.79889752000422501564e+09);
INSERT INTO "tables" VALUES('wygm75vzeps9e2','{"settings":{"title":"Tournament","rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"seats":8,"min_buy_in":200,"max_buy_in":1000,"clock":null,"time_bank":60,"approve_buy_ins":false,"tracker":true,"chip_value":null,"currency":"$","tournament":{"buy_in":20,"stack":1500,"levels":[{"ante":5,"bring_in":10,"small_bet":30,"big_bet":60,"minutes":600},{"ante":10,"bring_in":10,"small_bet":30,"big_bet":60,"minutes":600}],"payouts":[70,30],"rebuy_levels":1,"late_levels":0}},"players":{"1":{"id":1,"name":"Ann","key":"44ab57c224d6ca50cc0bce01cbe63a11f09b3597f40664a03c5ef0ea56feb4bc","bot":null,"seat":0,"stack":1495,"sitting_out":false,"time_outs":0,"bank":60.0,"bought":0,"corrected":0,"cashed_out":0,"left_with":0,"was_removed":false,"entries":1,"lasted":null,"top_up":0,"correction":0,"leaving":false,"next_key":null,"move_code":null,"private_from":0},"2":{"id":2,"name":"Ben","key":"507250bf7c10f1b00218b1a5e2d6ff67ba2648b1fc92075bac9694d9c7c1426c","bot":null,"seat":1,"stack":1510,"sitting_out":false,"time_outs":0,"bank":60.0,"bought":0,"corrected":0,"cashed_out":0,"left_with":0,"was_removed":false,"entries":1,"lasted":null,"top_up":0,"correction":0,"leaving":false,"next_key":null,"move_code":null,"private_from":0},"3":{"id":3,"name":"Cy","key":"226df5e6e2de001deec6d3e5dd5449d45857dac4046f8e1b91262fa588e54158","bot":null,"seat":2,"stack":1495,"sitting_out":false,"time_outs":0,"bank":60.0,"bought":0,"corrected":0,"cashed_out":0,"left_with":0,"was_removed":false,"entries":1,"lasted":null,"top_up":0,"correction":0,"leaving":false,"next_key":null,"move_code":null,"private_from":0}},"host":1,"requests":[],"last_id":3,"status":"running","ending":false,"now":0.028999999999996362,"waiting_since":0.027000000000043656,"hand_number":2,"dealt_in":[{"player":1,"seat":0,"name":"Ann"},{"player":2,"seat":1,"name":"Ben"},{"player":3,"seat":2,"name":"Cy"}]}','{"version":1,"rules":{"ante":5,"bring_in":10,"small_bet":30,"big_bet":60,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"stacks":[1495,1510,1495],"deck":"8h Kh Ah Kd Td Qd Ts 7s 9c Qc Jc 4d 3h 4h 2c Js 8s 4c 5s 5h 7h 3d 6s 2s 7c 2h Qs Tc Jd 3s 3c Ks 6d 8c Kc 2d 9d 7d 4s 5d Ac Ad 9s As 8d Jh 6h 5c 9h 6c Qh Th","cards":null,"common":null,"actions":[["raise",30]],"shows":[]}','["507250bf13","226df5e614","44ab57c215","507250bf20"]',1.79889752008592200279e+09);
CREATE TABLE visits (
        key TEXT NOT NULL, table_id TEXT NOT NULL, PRIMARY KEY (key, table_id)) WITHOUT ROWID;
INSERT INTO "visits" VALUES('226df5e6e2de001deec6d3e5dd5449d45857dac4046f8e1b91262fa588e54158','wygm75vzeps9e2');
INSERT INTO "visits" VALUES('44ab57c224d6ca50cc0bce01cbe63a11f09b3597f40664a03c5ef0ea56feb4bc','wygm75vzeps9e2');
INSERT INTO "visits" VALUES('507250bf7c10f1b00218b1a5e2d6ff67ba2648b1fc92075bac9694d9c7c1426c','wygm75vzeps9e2');
INSERT INTO "visits" VALUES('88d55ad59d243694a11421bfe968667404f64b952228e736b4a6007e43c83e10','umffp6bdn578tj');
INSERT INTO "visits" VALUES('d45832b6febe0ba4079d5378b008a1d8713f2e9017a5d4c41c8d4100ef96bd2f','umffp6bdn578tj');
INSERT INTO "visits" VALUES('f97d23a3b281b31e5524401af1de8edae46783a63208c2c55dd9361e8b71d7c9','umffp6bdn578tj');
COMMIT;
