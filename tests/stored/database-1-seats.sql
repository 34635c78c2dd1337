BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	UNIQUE (name_key)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE attempts (
	bucket TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (bucket, until)
);
CREATE TABLE device_keys (
	key_hash TEXT NOT NULL, 
	account INTEGER NOT NULL, 
	next_counter INTEGER NOT NULL, 
	PRIMARY KEY (key_hash), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE events (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	batch TEXT NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('8VR6U8',0,'[{"type": "sit", "chair": 0, "player": "7dbabfa485e42b2fb5786bc13e2217c8", "name": "Host"}]');
INSERT INTO "events" VALUES('8VR6U8',1,'[{"type": "sit", "chair": 1, "player": "53e6586ba2010cab384f4141330fc3e4", "name": "Ben"}]');
INSERT INTO "events" VALUES('8VR6U8',2,'[{"type": "sit", "chair": 2, "bot": "normal"}]');
INSERT INTO "events" VALUES('8VR6U8',3,'[{"type": "deal", "number": 1, "played": 1, "seed": "93ba2ff77b416d711261ac0a3eb7589036ee946090a14e1df46d1eb6f0cf478d", "order": [0, 1, 2], "chips": [1000, 1000, 1000], "bought": [1000, 1000, 1000], "bots": [null, null, "bigtwo/normal@1"], "leader": null}]');
INSERT INTO "events" VALUES('8VR6U8',4,'[{"type": "move", "move": "3c 4c 5c 8c 9c"}]');
INSERT INTO "events" VALUES('8VR6U8',5,'[{"type": "move", "move": "3s 8s Js Qs Ks"}]');
INSERT INTO "events" VALUES('8VR6U8',6,'[{"type": "move", "move": "4d 4h 4s 6c 6s"}]');
INSERT INTO "events" VALUES('8VR6U8',7,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',8,'[{"type": "move", "move": "Jd Jc Ad Ac Ah"}]');
INSERT INTO "events" VALUES('8VR6U8',9,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',10,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',11,'[{"type": "move", "move": "5h"}]');
INSERT INTO "events" VALUES('8VR6U8',12,'[{"type": "move", "move": "7s"}]');
INSERT INTO "events" VALUES('8VR6U8',13,'[{"type": "move", "move": "9d"}]');
INSERT INTO "events" VALUES('8VR6U8',14,'[{"type": "move", "move": "Kh"}]');
INSERT INTO "events" VALUES('8VR6U8',15,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',16,'[{"type": "move", "move": "2s"}]');
INSERT INTO "events" VALUES('8VR6U8',17,'[{"type": "move", "move": "Tc Th"}]');
INSERT INTO "events" VALUES('8VR6U8',18,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',19,'[{"type": "move", "move": "Kd Kc"}]');
INSERT INTO "events" VALUES('8VR6U8',20,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',21,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',22,'[{"type": "move", "move": "8d 8h"}]');
INSERT INTO "events" VALUES('8VR6U8',23,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',24,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',25,'[{"type": "move", "move": "Ts"}]');
INSERT INTO "events" VALUES('8VR6U8',26,'[{"type": "move", "move": "As"}]');
INSERT INTO "events" VALUES('8VR6U8',27,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',28,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',29,'[{"type": "move", "move": "Qd"}]');
INSERT INTO "events" VALUES('8VR6U8',30,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',31,'[{"type": "move", "move": "Qc"}]');
INSERT INTO "events" VALUES('8VR6U8',32,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',33,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',34,'[{"type": "move", "move": "Jh"}]');
INSERT INTO "events" VALUES('8VR6U8',35,'[{"type": "sit", "chair": 2, "player": "ac4547dd414bc0a6cbd5df791db04679", "name": "Cat"}]');
INSERT INTO "events" VALUES('8VR6U8',36,'[{"type": "deal", "number": 2, "played": 2, "seed": "1b7072f4625496422a9c2f58f4b6c6933751cadbcafa040fb92e0728702c64f6", "order": [0, 1, 2], "chips": [950, 1100, 1000], "bought": [1000, 1000, 1000], "bots": [null, null, null], "leader": null}]');
INSERT INTO "events" VALUES('8VR6U8',37,'[{"type": "move", "move": "Ad 2d 3d 4d 5c"}]');
INSERT INTO "events" VALUES('8VR6U8',38,'[{"type": "move", "move": "9d Td Js Qh Kh"}]');
INSERT INTO "events" VALUES('8VR6U8',39,'[{"type": "move", "move": "4h 4s Qd Qc Qs"}]');
INSERT INTO "events" VALUES('8VR6U8',40,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',41,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',42,'[{"type": "move", "move": "6c 6h"}]');
INSERT INTO "events" VALUES('8VR6U8',43,'[{"type": "move", "move": "2h 2s"}]');
INSERT INTO "events" VALUES('8VR6U8',44,'[{"type": "move", "move": "5h 5s"}]');
INSERT INTO "events" VALUES('8VR6U8',45,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',46,'[{"type": "move", "move": "8d 8h"}]');
INSERT INTO "events" VALUES('8VR6U8',47,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',48,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',49,'[{"type": "move", "move": "5d"}]');
INSERT INTO "events" VALUES('8VR6U8',50,'[{"type": "move", "move": "6d"}]');
INSERT INTO "events" VALUES('8VR6U8',51,'[{"type": "move", "move": "6s"}]');
INSERT INTO "events" VALUES('8VR6U8',52,'[{"type": "move", "move": "9s"}]');
INSERT INTO "events" VALUES('8VR6U8',53,'[{"type": "move", "move": "Tc"}]');
INSERT INTO "events" VALUES('8VR6U8',54,'[{"type": "move", "move": "Ts"}]');
INSERT INTO "events" VALUES('8VR6U8',55,'[{"type": "move", "move": "Kc"}]');
INSERT INTO "events" VALUES('8VR6U8',56,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',57,'[{"type": "move", "move": "Ah"}]');
INSERT INTO "events" VALUES('8VR6U8',58,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',59,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',60,'[{"type": "move", "move": "3c 3h"}]');
INSERT INTO "events" VALUES('8VR6U8',61,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',62,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',63,'[{"type": "move", "move": "Ks"}]');
INSERT INTO "events" VALUES('8VR6U8',64,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',65,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('8VR6U8',66,'[{"type": "move", "move": "7d"}]');
INSERT INTO "events" VALUES('8VR6U8',67,'[{"type": "move", "move": "Th"}]');
INSERT INTO "events" VALUES('8VR6U8',68,'[{"type": "emote", "chair": 1, "emote": "nice"}]');
INSERT INTO "events" VALUES('8VR6U8',69,'[{"type": "deal", "number": 3, "played": 3, "seed": "a64b67141c581e23127040cf38d5cd3cee3735c8986a9de78986b3dda34051ac", "order": [0, 1, 2], "chips": [900, 1200, 950], "bought": [1000, 1000, 1000], "bots": [null, null, null], "leader": null}]');
INSERT INTO "events" VALUES('8VR6U8',70,'[{"type": "move", "move": "3d 5d 7d 8d Kd"}]');
INSERT INTO "events" VALUES('8VR6U8',71,'[{"type": "move", "move": "4h 8h 9h Qh Ah"}]');
INSERT INTO "events" VALUES('TF8ES8',0,'[{"type": "sit", "chair": 0, "player": "7dbabfa485e42b2fb5786bc13e2217c8", "name": "Host"}]');
INSERT INTO "events" VALUES('TF8ES8',1,'[{"type": "sit", "chair": 1, "player": "53e6586ba2010cab384f4141330fc3e4", "name": "Ben"}]');
INSERT INTO "events" VALUES('TF8ES8',2,'[{"type": "sit", "chair": 2, "player": "ac4547dd414bc0a6cbd5df791db04679", "name": "Cat"}]');
INSERT INTO "events" VALUES('TF8ES8',3,'[{"type": "deal", "number": 1, "played": 1, "seed": "ef8550c9777584f23d95d16df51f6adee323c6d293eceb814c953b40389fd225", "order": [2, 0, 1], "chips": [200, 200, 200, 0], "bought": [200, 200, 200, 0], "bots": [null, null, null, null], "blinds": [1, 2]}]');
INSERT INTO "events" VALUES('TF8ES8',4,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TF8ES8',5,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TF8ES8',6,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',7,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',8,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',9,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',10,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',11,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',12,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',13,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',14,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',15,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',16,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',17,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',18,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',19,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',20,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',21,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',22,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',23,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',24,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',25,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',26,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',27,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',28,'[{"type": "deal", "number": 2, "played": 2, "seed": "36e456843b8f295acbdd69d94c897857009465c38a732af4285dd8ae6c56bfbf", "order": [0, 1, 2], "chips": [204, 198, 198, 0], "bought": [200, 200, 200, 0], "bots": [null, null, null, null], "blinds": [1, 2]}]');
INSERT INTO "events" VALUES('TF8ES8',29,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TF8ES8',30,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TF8ES8',31,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',32,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',33,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',34,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',35,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',36,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',37,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',38,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',39,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',40,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',41,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',42,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',43,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',44,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',45,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',46,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',47,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',48,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',49,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',50,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',51,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',52,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',53,'[{"type": "leave", "chair": 1}]');
INSERT INTO "events" VALUES('TF8ES8',54,'[{"type": "sit", "chair": 1, "player": "70591eaea24e38dd9b8786d051cf0e82", "name": "Dan"}]');
INSERT INTO "events" VALUES('TF8ES8',55,'[{"type": "deal", "number": 3, "played": 3, "seed": "bb1a38a405b3bb7607a763420bd7c6796de0f18a3ca01fa54f6ff874094f78d3", "order": [1, 2, 0], "chips": [202, 200, 202, 0], "bought": [200, 200, 200, 0], "bots": [null, null, null, null], "blinds": [1, 2]}]');
INSERT INTO "events" VALUES('TF8ES8',56,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TF8ES8',57,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TF8ES8',58,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',59,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',60,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',61,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',62,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',63,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',64,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',65,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',66,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',67,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',68,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',69,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',70,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',71,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',72,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',73,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TF8ES8',74,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',75,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',76,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TF8ES8',77,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',78,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',79,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TF8ES8',80,'[{"type": "sit", "chair": 3, "player": "53e6586ba2010cab384f4141330fc3e4", "name": "Ben"}]');
INSERT INTO "events" VALUES('TF8ES8',81,'[{"type": "deal", "number": 4, "played": 4, "seed": "80439407c43792f8f731b04a79288458bb1ec74b85a0a8598e1fb8db8264f015", "order": [2, 3, 0, 1], "chips": [200, 198, 206, 200], "bought": [200, 200, 200, 200], "bots": [null, null, null, null], "blinds": [1, 2]}]');
INSERT INTO "events" VALUES('TF8ES8',82,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TF8ES8',83,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TZKKZ2',0,'[{"type": "sit", "chair": 0, "player": "7dbabfa485e42b2fb5786bc13e2217c8", "name": "Host"}]');
INSERT INTO "events" VALUES('TZKKZ2',1,'[{"type": "sit", "chair": 1, "player": "53e6586ba2010cab384f4141330fc3e4", "name": "Ben"}]');
INSERT INTO "events" VALUES('TZKKZ2',2,'[{"type": "sit", "chair": 2, "player": "ac4547dd414bc0a6cbd5df791db04679", "name": "Cat"}]');
INSERT INTO "events" VALUES('TZKKZ2',3,'[{"type": "deal", "number": 1, "played": 1, "seed": "194f692ea000f428e04ebdb9a8bd2b6a890e8f9db85bef0ce8e1fb6bc5db4c32", "order": [0, 1, 2], "chips": [100, 100, 100], "bought": [100, 100, 100], "bots": [null, null, null], "blinds": [1, 2]}]');
INSERT INTO "events" VALUES('TZKKZ2',4,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TZKKZ2',5,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TZKKZ2',6,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',7,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',8,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',9,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',10,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',11,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',12,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',13,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',14,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',15,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',16,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',17,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',18,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',19,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',20,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',21,'[{"type": "move", "move": "pat"}]');
INSERT INTO "events" VALUES('TZKKZ2',22,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',23,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',24,'[{"type": "move", "move": "check"}]');
INSERT INTO "events" VALUES('TZKKZ2',25,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TZKKZ2',26,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TZKKZ2',27,'[{"type": "move", "move": "show"}]');
INSERT INTO "events" VALUES('TZKKZ2',28,'[{"type": "deal", "number": 2, "played": 2, "seed": "77ef949c31ebf1d608860761f0b5d1f86ce95cdc9779564b32784f1245ce9cf8", "order": [1, 2, 0], "chips": [98, 104, 98], "bought": [100, 100, 100], "bots": [null, null, null], "blinds": [1, 2]}]');
INSERT INTO "events" VALUES('TZKKZ2',29,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('TZKKZ2',30,'[{"type": "move", "move": "call"}]');
INSERT INTO "events" VALUES('94SJE8',0,'[{"type": "sit", "chair": 0, "player": "7dbabfa485e42b2fb5786bc13e2217c8", "name": "Host"}]');
INSERT INTO "events" VALUES('94SJE8',1,'[{"type": "sit", "chair": 1, "player": "53e6586ba2010cab384f4141330fc3e4", "name": "Ben"}]');
INSERT INTO "events" VALUES('94SJE8',2,'[{"type": "deal", "number": 1, "played": 1, "seed": "c811c4e8f2292befa1cfad51a6bb755493258f764d4a659944860b94c1ed4092", "order": [0, 1], "chips": [0, 0], "bought": [0, 0], "bots": [null, null], "leader": null}]');
INSERT INTO "events" VALUES('94SJE8',3,'[{"type": "move", "move": "3d"}]');
INSERT INTO "events" VALUES('94SJE8',4,'[{"type": "move", "move": "3c"}]');
INSERT INTO "events" VALUES('94SJE8',5,'[{"type": "move", "move": "5c"}]');
INSERT INTO "events" VALUES('94SJE8',6,'[{"type": "move", "move": "5s"}]');
INSERT INTO "events" VALUES('94SJE8',7,'[{"type": "move", "move": "6h"}]');
INSERT INTO "events" VALUES('94SJE8',8,'[{"type": "move", "move": "8d"}]');
INSERT INTO "events" VALUES('94SJE8',9,'[{"type": "move", "move": "8s"}]');
INSERT INTO "events" VALUES('94SJE8',10,'[{"type": "move", "move": "9c"}]');
INSERT INTO "events" VALUES('94SJE8',11,'[{"type": "move", "move": "9s"}]');
INSERT INTO "events" VALUES('94SJE8',12,'[{"type": "move", "move": "Td"}]');
INSERT INTO "events" VALUES('94SJE8',13,'[{"type": "move", "move": "Tc"}]');
INSERT INTO "events" VALUES('94SJE8',14,'[{"type": "move", "move": "Jh"}]');
INSERT INTO "events" VALUES('94SJE8',15,'[{"type": "move", "move": "Kc"}]');
INSERT INTO "events" VALUES('94SJE8',16,'[{"type": "move", "move": "2h"}]');
INSERT INTO "events" VALUES('94SJE8',17,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('94SJE8',18,'[{"type": "move", "move": "Qd Qc"}]');
INSERT INTO "events" VALUES('94SJE8',19,'[{"type": "move", "move": "pass"}]');
INSERT INTO "events" VALUES('94SJE8',20,'[{"type": "move", "move": "6d"}]');
INSERT INTO "events" VALUES('94SJE8',21,'[{"type": "move", "move": "6s"}]');
INSERT INTO "events" VALUES('94SJE8',22,'[{"type": "move", "move": "9h"}]');
INSERT INTO "events" VALUES('94SJE8',23,'[{"type": "move", "move": "Th"}]');
INSERT INTO "events" VALUES('94SJE8',24,'[{"type": "move", "move": "Kd"}]');
INSERT INTO "events" VALUES('94SJE8',25,'[{"type": "move", "move": "Ac"}]');
INSERT INTO "events" VALUES('94SJE8',26,'[{"type": "move", "move": "2s"}]');
INSERT INTO "events" VALUES('94SJE8',27,'[{"type": "deal", "number": 2, "played": 1, "seed": "710f435d5ef58c398a381e9974ba7228ba3116fba401ce3b84846f7190a33b39", "order": [0, 1], "chips": [0, 0], "bought": [0, 0], "bots": [null, null], "leader": null}]');
INSERT INTO "events" VALUES('94SJE8',28,'[{"type": "move", "move": "3d 3c 3s 5c 5h"}]');
INSERT INTO "events" VALUES('94SJE8',29,'[{"type": "move", "move": "4c 4s 6d 6c 6s"}]');
CREATE TABLE games (
	account INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (account, id), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE presence (
	code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	process TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (code, player, process), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	account INTEGER NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE standings (
	account INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	best INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	games BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	score BIGINT NOT NULL, 
	PRIMARY KEY (account, board), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	active DOUBLE NOT NULL, 
	names TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('8VR6U8','{"game": "bigtwo", "level": "normal", "deals": 0, "clock": 0, "rules": {"suits": "dchs", "straights": "poker", "flushes": "all-ranks", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": false, "top_two_ends_trick": true, "duties": "all", "scoring": "ante", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 3, "ante": 50, "stack": 1000}','7dbabfa485e42b2fb5786bc13e2217c8',1,1.79822662590775227543e+09,'["Host", "Ben", "Cat"]');
INSERT INTO "tables" VALUES('TF8ES8','{"game": "badugi", "level": "normal", "deals": 0, "clock": 0, "seats": 4, "betting": "limit", "blinds": [1, 2], "format": "ring", "stack": 200}','7dbabfa485e42b2fb5786bc13e2217c8',1,1.79822663934388256076e+09,'["Host", "Dan", "Cat", "Ben"]');
INSERT INTO "tables" VALUES('TZKKZ2','{"game": "badugi", "level": "normal", "deals": 0, "clock": 0, "seats": 3, "betting": "limit", "blinds": [1, 2], "format": "sit-and-go", "stack": 100}','7dbabfa485e42b2fb5786bc13e2217c8',1,1.79822664248001694679e+09,'["Host", "Ben", "Cat"]');
INSERT INTO "tables" VALUES('94SJE8','{"game": "bigtwo", "level": "normal", "deals": 1, "clock": 0, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 2, "ante": 0, "stack": 0}','7dbabfa485e42b2fb5786bc13e2217c8',1,1.79822664378092312818e+09,'["Host"]');
CREATE INDEX ix_sessions_account ON sessions (account);
CREATE INDEX ix_device_keys_account ON device_keys (account);
CREATE INDEX ix_standings_rank ON standings (board, score);
DELETE FROM "sqlite_sequence";
COMMIT;
