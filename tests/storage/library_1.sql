-- A library as the first release wrote it, from first_import.py. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, key TEXT NOT NULL,
        time TEXT NOT NULL, setting INTEGER NOT NULL, record TEXT NOT NULL,
        UNIQUE (owner, key));
INSERT INTO "hands" VALUES(1,'me','72b9f2036c8035647fbd8fbb','',1,'{"version":1,"heading":{"id":"31","site":"","event":"","table":"","table_size":null,"tournament":null,"time":null,"currency":""},"zone":null,"decimals":0,"rules":{"ante":4,"bring_in":6,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Di","Ed","Flo"],"seats":[1,2,3],"stacks":[1,80,80],"cards":["As2s3s4c5cTdTc","????Kc","9c9d7hQhJh8h6s"],"common":null,"actions":"b 10 f","showdown":[[0,"show"],[2,"show"]],"hero":null,"net":[2,-10,8],"rake":0}');
INSERT INTO "hands" VALUES(2,'me','76ccb753e6710e7767092ff4','',2,'{"version":1,"heading":{"id":"32","site":"","event":"","table":"","table_size":null,"tournament":null,"time":null,"currency":""},"zone":null,"decimals":0,"rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Di","Ed"],"seats":[1,2],"stacks":[90,70],"cards":["Ah2sKcQh5d4s6c","Ac2d3h9s8cTdJh"],"common":null,"actions":"b c c c c c c c c c","showdown":[[1,"show"],[0,"show"]],"hero":null,"net":[4,-4],"rake":0}');
INSERT INTO "hands" VALUES(3,'me','0ba76fea4f561a352b4867ef','',2,'{"version":1,"heading":{"id":"33","site":"","event":"","table":"","table_size":null,"tournament":null,"time":null,"currency":""},"zone":null,"decimals":0,"rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Di","Ed"],"seats":[1,2],"stacks":[90,70],"cards":["Ah2sKcQh5d4s6c","Ac2d3h9s8cTdJh"],"common":null,"actions":"b c c c c c c c c c","showdown":[[1,"show"],[0,"show"]],"hero":null,"net":[3,-4],"rake":1}');
INSERT INTO "hands" VALUES(4,'me','0ab09c620b509b74b52f809c','2021-07-04T00:05:00',3,'{"version":1,"heading":{"id":"30-3-1625357100","site":"Winamax","event":"","table":"Lyon 01","table_size":6,"tournament":null,"time":"2021-07-04T00:05:00+00:00","currency":"EUR"},"zone":null,"decimals":2,"rules":{"ante":100,"bring_in":250,"small_bet":1000,"big_bet":2000,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Ann","Bob","Cat"],"seats":[1,3,6],"stacks":[40000,25500,30000],"cards":["2c7d4h5c","????6s9h","????Kd"],"common":null,"actions":"b 1000 c f 1000 f","showdown":[],"hero":0,"net":[1350,-1100,-350],"rake":100}');
INSERT INTO "hands" VALUES(5,'me','96863380f3add08e0187f912','2010-07-04T00:05:00',4,'{"version":1,"heading":{"id":"2002","site":"Full Tilt","event":"","table":"Elm","table_size":6,"tournament":null,"time":"2010-07-04T00:05:00+00:00","currency":"USD"},"zone":null,"decimals":2,"rules":{"ante":10,"bring_in":25,"small_bet":100,"big_bet":200,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Ann","Bob","Cat"],"seats":[1,3,6],"stacks":[4000,2550,3000],"cards":["2c7d4h5cQsJdAc","AdKs6s9h8cTh3s","????Kd"],"common":null,"actions":"b 100 c f 100 c c c c c c 200 c","showdown":[[0,"show"],[1,"muck"]],"hero":0,"net":[420,-410,-35],"rake":25}');
INSERT INTO "hands" VALUES(6,'me','0a576c630dfeea9e225e8815','2021-07-04T00:05:00',5,'{"version":1,"heading":{"id":"1001","site":"PokerStars","event":"","table":"Vesta II","table_size":8,"tournament":null,"time":"2021-07-04T00:05:00+00:00","currency":"USD"},"zone":null,"decimals":2,"rules":{"ante":10,"bring_in":25,"small_bet":100,"big_bet":200,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Ann","Bob","Cat"],"seats":[1,3,6],"stacks":[4000,2550,3000],"cards":["2c7d4h5cQsJdAc","Ad3s6s9h8cThKs","????Kd"],"common":null,"actions":"b 100 c f 100 c c c c c c 200 c","showdown":[[0,"show"],[1,"muck"]],"hero":0,"net":[420,-410,-35],"rake":25}');
INSERT INTO "hands" VALUES(7,'me','0530eeb6e93268d3ec21ee33','2023-06-22T00:00:00',2,'{"version":1,"heading":{"id":"34","site":"","event":"","table":"","table_size":null,"tournament":null,"time":"2023-06-22T00:00:00+00:00","currency":""},"zone":null,"decimals":0,"rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Di","Ed"],"seats":[1,2],"stacks":[90,70],"cards":["Ah2sKcQh5d4s6c","Ac2d3h9s8cTdJh"],"common":null,"actions":"b c c c c c c c c c","showdown":[[1,"show"],[0,"show"]],"hero":null,"net":[4,-4],"rake":0}');
INSERT INTO "hands" VALUES(8,'me','c08108434f3d9016d86134f5','2023-06-22T14:30:00',2,'{"version":1,"heading":{"id":"","site":"","event":"","table":"","table_size":null,"tournament":null,"time":"2023-06-22T14:30:00+00:00","currency":""},"zone":null,"decimals":0,"rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Di","Ed"],"seats":[1,2],"stacks":[90,70],"cards":["Ah2sKcQh5d4s6c","Ac2d3h9s8cTdJh"],"common":null,"actions":"b c c c c c c c c c","showdown":[[1,"show"],[0,"show"]],"hero":null,"net":[4,-4],"rake":0}');
INSERT INTO "hands" VALUES(9,'me','1fd6bb929576af395e0d2ab7','2023-06-22T23:30:00',2,'{"version":1,"heading":{"id":"35","site":"","event":"","table":"","table_size":null,"tournament":null,"time":"2023-06-22T23:30:00-06:00","currency":""},"zone":"America/Denver","decimals":0,"rules":{"ante":1,"bring_in":3,"small_bet":10,"big_bet":20,"game":"razz","betting":"limit","cap":4,"uncap_heads_up":false,"odd_chip":"roberts"},"names":["Di","Ed"],"seats":[1,2],"stacks":[90,70],"cards":["Ah2sKcQh5d4s6c","Ac2d3h9s8cTdJh"],"common":null,"actions":"b c c c c c c c c c","showdown":[[1,"show"],[0,"show"]],"hero":null,"net":[4,-4],"rake":0}');
CREATE TABLE patterns (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, marks TEXT NOT NULL, UNIQUE (owner, marks));
INSERT INTO "patterns" VALUES(1,'me','hands seen3 seen4 seen5 seen6 seen7 showdowns? showdowns');
INSERT INTO "patterns" VALUES(2,'me','bring_in_defence? hands seen3 aggression3? folds3');
INSERT INTO "patterns" VALUES(3,'me','completions? completions hands voluntary seen3 aggression3? aggression3 seen4 seen5 seen6 seen7 showdowns? showdowns');
INSERT INTO "patterns" VALUES(4,'me','completions? steals? hands voluntary seen3 aggression3? seen4 seen5 seen6 seen7 showdowns?');
INSERT INTO "patterns" VALUES(5,'me','completions? completions steals? steals hands voluntary seen3 aggression3? aggression3 seen4 aggression4? aggression4');
INSERT INTO "patterns" VALUES(6,'me','hands voluntary seen3 aggression3? seen4 aggression4? folds4 after_bad_catch4?');
INSERT INTO "patterns" VALUES(7,'me','completions? completions steals? steals hands voluntary seen3 aggression3? aggression3 seen4 aggression4? aggression4 seen5 seen6 seen7 aggression7? aggression7 showdowns? showdowns');
INSERT INTO "patterns" VALUES(8,'me','hands voluntary seen3 aggression3? seen4 aggression4? after_bad_catch4? after_bad_catch4 seen5 seen6 seen7 aggression7? showdowns?');
CREATE TABLE players (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, name TEXT NOT NULL,
        hands INTEGER NOT NULL DEFAULT 0, as_hero INTEGER NOT NULL DEFAULT 0,
        UNIQUE (owner, name));
INSERT INTO "players" VALUES(1,'me','Di',6,0);
INSERT INTO "players" VALUES(2,'me','Ed',6,0);
INSERT INTO "players" VALUES(3,'me','Flo',1,0);
INSERT INTO "players" VALUES(4,'me','Ann',3,3);
INSERT INTO "players" VALUES(5,'me','Bob',3,0);
INSERT INTO "players" VALUES(6,'me','Cat',3,0);
CREATE TABLE seats (
        player INTEGER NOT NULL, time TEXT NOT NULL, hand INTEGER NOT NULL,
        seat INTEGER NOT NULL, hero INTEGER NOT NULL, setting INTEGER NOT NULL,
        pattern INTEGER NOT NULL, start TEXT NOT NULL, net INTEGER,
        all_in INTEGER NOT NULL, luck REAL,
        PRIMARY KEY (player, time, hand, seat)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,'',1,0,0,1,1,'A23',2,1,NULL);
INSERT INTO "seats" VALUES(1,'',2,0,0,2,1,'A2K',4,0,0.0);
INSERT INTO "seats" VALUES(1,'',3,0,0,2,1,'A2K',3,0,0.0);
INSERT INTO "seats" VALUES(1,'2023-06-22T00:00:00',7,0,0,2,1,'A2K',4,0,0.0);
INSERT INTO "seats" VALUES(1,'2023-06-22T14:30:00',8,0,0,2,1,'A2K',4,0,0.0);
INSERT INTO "seats" VALUES(1,'2023-06-22T23:30:00',9,0,0,2,1,'A2K',4,0,0.0);
INSERT INTO "seats" VALUES(2,'',1,1,0,1,2,'',-10,0,0.0);
INSERT INTO "seats" VALUES(2,'',2,1,0,2,4,'A23',-4,0,0.0);
INSERT INTO "seats" VALUES(2,'',3,1,0,2,4,'A23',-4,0,0.0);
INSERT INTO "seats" VALUES(2,'2023-06-22T00:00:00',7,1,0,2,4,'A23',-4,0,0.0);
INSERT INTO "seats" VALUES(2,'2023-06-22T14:30:00',8,1,0,2,4,'A23',-4,0,0.0);
INSERT INTO "seats" VALUES(2,'2023-06-22T23:30:00',9,1,0,2,4,'A23',-4,0,0.0);
INSERT INTO "seats" VALUES(3,'',1,2,0,1,3,'997',8,1,NULL);
INSERT INTO "seats" VALUES(4,'2010-07-04T00:05:00',5,0,1,4,7,'274',420,0,0.0);
INSERT INTO "seats" VALUES(4,'2021-07-04T00:05:00',4,0,1,3,5,'274',1350,0,0.0);
INSERT INTO "seats" VALUES(4,'2021-07-04T00:05:00',6,0,1,5,7,'274',420,0,0.0);
INSERT INTO "seats" VALUES(5,'2010-07-04T00:05:00',5,1,0,4,8,'AK6',-410,0,0.0);
INSERT INTO "seats" VALUES(5,'2021-07-04T00:05:00',4,1,0,3,6,'',-1100,0,0.0);
INSERT INTO "seats" VALUES(5,'2021-07-04T00:05:00',6,1,0,5,8,'A36',-410,0,0.0);
INSERT INTO "seats" VALUES(6,'2010-07-04T00:05:00',5,2,0,4,2,'',-35,0,0.0);
INSERT INTO "seats" VALUES(6,'2021-07-04T00:05:00',4,2,0,3,2,'',-350,0,0.0);
INSERT INTO "seats" VALUES(6,'2021-07-04T00:05:00',6,2,0,5,2,'',-35,0,0.0);
CREATE TABLE settings (
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, site TEXT NOT NULL, game TEXT NOT NULL,
        betting TEXT NOT NULL, stakes TEXT NOT NULL, players INTEGER NOT NULL,
        currency TEXT NOT NULL, decimals INTEGER NOT NULL, unit INTEGER NOT NULL,
        UNIQUE (owner, site, game, betting, stakes, players, currency, decimals, unit));
INSERT INTO "settings" VALUES(1,'me','','razz','limit','10/20 chips',3,'chips',0,20);
INSERT INTO "settings" VALUES(2,'me','','razz','limit','10/20 chips',2,'chips',0,20);
INSERT INTO "settings" VALUES(3,'me','Winamax','razz','limit','10.00/20.00 EUR',3,'EUR',2,2000);
INSERT INTO "settings" VALUES(4,'me','Full Tilt','razz','limit','1.00/2.00 USD',3,'USD',2,200);
INSERT INTO "settings" VALUES(5,'me','PokerStars','razz','limit','1.00/2.00 USD',3,'USD',2,200);
CREATE INDEX hands_in_order ON hands (owner, id, setting, time);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('hands',9);
COMMIT;
PRAGMA user_version = 1;
