BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	banned BOOLEAN DEFAULT 0 NOT NULL, 
	UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES(1,'Ann','ann','$argon2id$v=19$m=65536,t=3,p=4$r4y/9mV/oWPmMVUfoGQ2jg$V2DiKw4jXZKOe/Qazx7tCtEV/5EVl3S+6tWI/VT7bzw',1.79880537431131434442e+09,0);
INSERT INTO "accounts" VALUES(2,'Cat','cat','$argon2id$v=19$m=65536,t=3,p=4$YdWKV/AOP1LOaKvf+z0x7g$0eHNp3FytEYrHo3+BTPqiuGJ7MQprJvpIEdCYrdaJvs',1.79880537562312984461e+09,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE attempts (
	bucket TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (bucket, until)
);
INSERT INTO "attempts" VALUES('83bc6735da76c35285c4dd7570e451ab6bbd8bba5e0ebfb8994a8676916c1dd7',1798808400,2);
INSERT INTO "attempts" VALUES('7d8cbf878fb0878a6220d3a20ccc96cf4a45ba251727a49c96dace2040da58d1',1798808400,2);
INSERT INTO "attempts" VALUES('a86d69d60d2f02ba6e9a89fc85be65f4911a4d41867bde44fb6df77ed3ca8090',1798808400,3);
INSERT INTO "attempts" VALUES('271b3cb7ba0cd67e6b2da10453a416c3c0fbe7d7fa42edc96102b49c2e03004c',1798808400,1);
INSERT INTO "attempts" VALUES('13e139fe3e4c5cca7eb1abdfb00b725d60cf57f5a36a2abf6002572988593e75',1798805400,1);
INSERT INTO "attempts" VALUES('7c4360c3abd938aa5ff6539413742592d40f761ce9189e697255150bbc2abbcc',1798805400,1);
INSERT INTO "attempts" VALUES('2f825470a1e728368a391d8f65e51c1c09f2196b01848a4c1c22fe8cf63dabec',1798808400,1);
CREATE TABLE blocks (
	id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	blocked TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "blocks" VALUES(1,'account 1','79ed4c9ba48a70dc8def3f3d393ab7bb','Ben');
INSERT INTO "blocks" VALUES(2,'7b7bf4f804799da221d2e5cdac368ae5','account 1','Ann');
CREATE TABLE dailies (
	day TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	bot TEXT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2027-01-01','46b0459e85add48ddba291be427e0d3746260448757c4c480c77d7667c9ab8ee','bigtwo/master@2');
CREATE TABLE daily_attempts (
	account INTEGER NOT NULL, 
	day TEXT NOT NULL, 
	code TEXT NOT NULL, 
	total INTEGER, 
	PRIMARY KEY (account, day), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "daily_attempts" VALUES(1,'2027-01-01','NPGX9W',NULL);
CREATE TABLE daily_deals (
	account INTEGER NOT NULL, 
	day TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	result INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (account, day, number), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE device_keys (
	key_hash TEXT NOT NULL, 
	account INTEGER NOT NULL, 
	next_counter INTEGER NOT NULL, 
	PRIMARY KEY (key_hash), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "device_keys" VALUES('17239b6e250110330eda64a29c610bf146f89883371fab093feda03bec61b646',1,1);
INSERT INTO "device_keys" VALUES('48735c4fae42d1501164976afec76730b9e5fe467f680bdd8daff4bb77674045',2,1);
CREATE TABLE events (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	batch TEXT NOT NULL, 
	deadline DOUBLE, 
	checkpoint BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('HBMAUK',0,'[{"type": "arrive", "who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1}, {"type": "sit", "who": 0, "chair": 0}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',1,'[{"type": "arrive", "who": 1, "name": "Ben", "token": "79ed4c9ba48a70dc8def3f3d393ab7bb"}, {"type": "sit", "who": 1, "chair": 1}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',2,'[{"type": "deal", "number": 1, "played": 1, "seed": "a4c840d3bf04bce358e837c4dc072bc3fe530b1bb1b31e655f09ea4e208c51b2", "order": [1, 0], "chips": [200, 200], "bots": [null, null], "blinds": [1, 2], "checkpoint": {"participants": [{"who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1, "status": "seated", "chair": 0}, {"who": 1, "name": "Ben", "token": "79ed4c9ba48a70dc8def3f3d393ab7bb", "status": "seated", "chair": 1}], "lines": [{"who": 0, "bought": 200}, {"who": 1, "bought": 200}], "announcements": [{"number": 1, "kind": "sat", "name": "Ann"}, {"number": 2, "kind": "sat", "name": "Ben"}], "host": 0}}]',NULL,1);
INSERT INTO "events" VALUES('HBMAUK',3,'[{"type": "move", "move": "call", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',4,'[{"type": "move", "move": "check", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',5,'[{"type": "move", "move": "pat", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',6,'[{"type": "move", "move": "pat", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',7,'[{"type": "move", "move": "check", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',8,'[{"type": "move", "move": "check", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',9,'[{"type": "move", "move": "pat", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',10,'[{"type": "move", "move": "pat", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',11,'[{"type": "move", "move": "check", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',12,'[{"type": "move", "move": "check", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',13,'[{"type": "move", "move": "pat", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',14,'[{"type": "move", "move": "pat", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',15,'[{"type": "move", "move": "check", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',16,'[{"type": "move", "move": "check", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',17,'[{"type": "move", "move": "show", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('HBMAUK',18,'[{"type": "move", "move": "show", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('TPQC8H',0,'[{"type": "arrive", "who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1}, {"type": "sit", "who": 0, "chair": 0}]',NULL,0);
INSERT INTO "events" VALUES('TPQC8H',1,'[{"type": "arrive", "who": 1, "name": "Ben", "token": "79ed4c9ba48a70dc8def3f3d393ab7bb"}, {"type": "sit", "who": 1, "chair": 1}]',NULL,0);
INSERT INTO "events" VALUES('TPQC8H',2,'[{"type": "arrive", "who": 2, "name": "Cat", "token": "7b7bf4f804799da221d2e5cdac368ae5"}, {"type": "sit", "who": 2, "chair": 2}]',NULL,0);
INSERT INTO "events" VALUES('TPQC8H',3,'[{"type": "deal", "number": 1, "played": 1, "seed": "505ae9e6725d14b4a6b8b766d6745a0194ce305f7550f5a8a9b53021d4071eef", "order": [0, 1, 2], "chips": [0, 0, 0], "bots": [null, null, null], "checkpoint": {"participants": [{"who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1, "status": "seated", "chair": 0}, {"who": 1, "name": "Ben", "token": "79ed4c9ba48a70dc8def3f3d393ab7bb", "status": "seated", "chair": 1}, {"who": 2, "name": "Cat", "token": "7b7bf4f804799da221d2e5cdac368ae5", "status": "seated", "chair": 2}], "lines": [{"who": 0}, {"who": 1}, {"who": 2}], "announcements": [{"number": 1, "kind": "sat", "name": "Ann"}, {"number": 2, "kind": "sat", "name": "Ben"}, {"number": 3, "kind": "sat", "name": "Cat"}], "host": 0}}]',NULL,1);
INSERT INTO "events" VALUES('TPQC8H',4,'[{"type": "move", "move": "3d 4d 5c 6c 7c", "own": true}]',NULL,0);
INSERT INTO "events" VALUES('8RBMTF',0,'[{"type": "arrive", "who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1}, {"type": "sit", "who": 0, "chair": 0}, {"type": "arrive", "who": 1, "name": "Dan", "token": "c131b9aaceecedc9a826e88e2f021211"}, {"type": "sit", "who": 1, "chair": 1}, {"type": "arrive", "who": 2, "name": "Ben", "token": "79ed4c9ba48a70dc8def3f3d393ab7bb"}, {"type": "sit", "who": 2, "chair": 2}, {"type": "arrive", "who": 3, "name": "Cat", "token": "7b7bf4f804799da221d2e5cdac368ae5"}, {"type": "sit", "who": 3, "chair": 3}, {"type": "arrange", "kind": "event", "key": "NPG25X", "bot": "bigtwo/normal@1", "number": 1}, {"type": "orders", "number": 1}]',1.79880538310456681251e+09,0);
INSERT INTO "events" VALUES('NPGX9W',0,'[{"type": "arrive", "who": 0, "name": "Ann", "account": 1}, {"type": "sit", "who": 0, "chair": 0}, {"type": "arrive", "who": 1, "bot": "master"}, {"type": "sit", "who": 1, "chair": 1}, {"type": "arrive", "who": 2, "bot": "master"}, {"type": "sit", "who": 2, "chair": 2}, {"type": "arrive", "who": 3, "bot": "master"}, {"type": "sit", "who": 3, "chair": 3}, {"type": "arrange", "kind": "daily", "key": "2027-01-01", "bot": "bigtwo/master@2", "secret": "46b0459e85add48ddba291be427e0d3746260448757c4c480c77d7667c9ab8ee"}]',NULL,0);
INSERT INTO "events" VALUES('974T6H',0,'[{"type": "arrive", "who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1}, {"type": "sit", "who": 0, "chair": 0}, {"type": "arrive", "who": 1, "bot": "normal"}, {"type": "sit", "who": 1, "chair": 1}, {"type": "arrive", "who": 2, "bot": "normal"}, {"type": "sit", "who": 2, "chair": 2}, {"type": "arrive", "who": 3, "bot": "normal"}, {"type": "sit", "who": 3, "chair": 3}, {"type": "arrange", "kind": "quick", "key": "classic", "bot": "bigtwo/normal@1", "ratings": [1500, 1500, 1500, 1500]}]',1.79880538406656265257e+09,0);
INSERT INTO "events" VALUES('974T6H',1,'[{"type": "ready", "who": 0}]',1.79880537610079479214e+09,0);
INSERT INTO "events" VALUES('974T6H',2,'[{"type": "deal", "number": 1, "played": 1, "seed": "5fa9795092cf56e8071e7efdbe772a1e2c56cddbf4b7e05c787ae2c546ca1cba", "order": [0, 1, 2, 3], "chips": [0, 0, 0, 0], "bots": [null, "bigtwo/normal@1", "bigtwo/normal@1", "bigtwo/normal@1"], "checkpoint": {"participants": [{"who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1, "status": "seated", "chair": 0}, {"who": 1, "bot": "normal", "status": "seated", "chair": 1}, {"who": 2, "bot": "normal", "status": "seated", "chair": 2}, {"who": 3, "bot": "normal", "status": "seated", "chair": 3}], "lines": [{"who": 0}, {"who": 1}, {"who": 2}, {"who": 3}], "announcements": [], "arranged": {"type": "arrange", "kind": "quick", "key": "classic", "bot": "bigtwo/normal@1", "ratings": [1500, 1500, 1500, 1500]}, "orders": {"type": "orders"}}}]',1.79880539611390137672e+09,1);
INSERT INTO "events" VALUES('974T6H',3,'[{"type": "resign", "who": 0}]',1.79880537703441143035e+09,0);
INSERT INTO "events" VALUES('974T6H',4,'[{"type": "move", "move": "3d 5d 8d Kd Ad"}]',1.79880537808888244627e+09,0);
INSERT INTO "events" VALUES('974T6H',5,'[{"type": "move", "move": "3c 6c 7c 8c Ac"}]',1.7988053789908850193e+09,0);
INSERT INTO "events" VALUES('974T6H',6,'[{"type": "move", "move": "pass"}]',1.79880537989262628559e+09,0);
INSERT INTO "events" VALUES('974T6H',7,'[{"type": "move", "move": "pass"}]',1.79880538079813408853e+09,0);
INSERT INTO "events" VALUES('974T6H',8,'[{"type": "move", "move": "pass"}]',1.79880538170035457609e+09,0);
INSERT INTO "events" VALUES('974T6H',9,'[{"type": "move", "move": "3s"}]',1.79880538260339117046e+09,0);
INSERT INTO "events" VALUES('974T6H',10,'[{"type": "move", "move": "4c"}]',1.79880538350611591342e+09,0);
INSERT INTO "events" VALUES('974T6H',11,'[{"type": "move", "move": "5c"}]',1.79880538440744090081e+09,0);
INSERT INTO "events" VALUES('974T6H',12,'[{"type": "move", "move": "6s"}]',1.79880538531080651286e+09,0);
INSERT INTO "events" VALUES('974T6H',13,'[{"type": "move", "move": "7s"}]',1.79880538621706628798e+09,0);
INSERT INTO "events" VALUES('974T6H',14,'[{"type": "move", "move": "8h"}]',1.79880538712115120884e+09,0);
INSERT INTO "events" VALUES('974T6H',15,'[{"type": "move", "move": "9s"}]',1.79880538802419066434e+09,0);
INSERT INTO "events" VALUES('974T6H',16,'[{"type": "move", "move": "Ts"}]',1.79880538892683911325e+09,0);
INSERT INTO "events" VALUES('974T6H',17,'[{"type": "move", "move": "Qd"}]',1.79880538982781648638e+09,0);
INSERT INTO "events" VALUES('974T6H',18,'[{"type": "move", "move": "Qc"}]',1.79880539073446607586e+09,0);
INSERT INTO "events" VALUES('8RBMTF',1,'[{"type": "deal", "number": 1, "played": 1, "seed": "a7ebacb6cc8be63be89773820ad391cded078e0f5c079197002155e350b8ece5", "order": [0, 1, 2, 3], "chips": [0, 0, 0, 0], "bots": [null, null, null, null], "checkpoint": {"participants": [{"who": 0, "name": "Ann", "token": "2ac4fbc09ece02b7746ceb392e87937e", "account": 1, "status": "seated", "chair": 0}, {"who": 1, "name": "Dan", "token": "c131b9aaceecedc9a826e88e2f021211", "status": "seated", "chair": 1}, {"who": 2, "name": "Ben", "token": "79ed4c9ba48a70dc8def3f3d393ab7bb", "status": "seated", "chair": 2}, {"who": 3, "name": "Cat", "token": "7b7bf4f804799da221d2e5cdac368ae5", "status": "seated", "chair": 3}], "lines": [{"who": 0}, {"who": 1}, {"who": 2}, {"who": 3}], "announcements": [], "arranged": {"type": "arrange", "kind": "event", "key": "NPG25X", "bot": "bigtwo/normal@1", "number": 1}, "orders": {"type": "orders", "number": 1}}}]',1.79880599036380934719e+09,1);
INSERT INTO "events" VALUES('974T6H',19,'[{"type": "move", "move": "Qh"}]',1.79880539163538885117e+09,0);
INSERT INTO "events" VALUES('974T6H',20,'[{"type": "move", "move": "Qs"}]',1.79880539253855085369e+09,0);
INSERT INTO "events" VALUES('974T6H',21,'[{"type": "move", "move": "Kh"}]',1.79880539344044065473e+09,0);
INSERT INTO "events" VALUES('8RBMTF',2,'[{"type": "presence", "who": 0, "away": true}]',1.79880539430389523505e+09,0);
INSERT INTO "events" VALUES('8RBMTF',3,'[{"type": "presence", "who": 1, "away": true}]',1.79880539430389523505e+09,0);
INSERT INTO "events" VALUES('8RBMTF',4,'[{"type": "presence", "who": 2, "away": true}]',1.79880539430389523505e+09,0);
INSERT INTO "events" VALUES('8RBMTF',5,'[{"type": "presence", "who": 3, "away": true}]',1.79880539430389523505e+09,0);
INSERT INTO "events" VALUES('974T6H',22,'[{"type": "move", "move": "Ks"}]',1.79880539434097099305e+09,0);
INSERT INTO "events" VALUES('8RBMTF',6,'[{"type": "move", "move": "3d 3c 3s Jd Jc"}]',1.79880539520824909213e+09,0);
INSERT INTO "events" VALUES('974T6H',23,'[{"type": "move", "move": "Ah"}]',1.7988053952426304817e+09,0);
INSERT INTO "events" VALUES('8RBMTF',7,'[{"type": "move", "move": "pass"}]',1.79880539611792182922e+09,0);
INSERT INTO "events" VALUES('974T6H',24,'[{"type": "move", "move": "pass"}]',1.7988053961447565555e+09,0);
INSERT INTO "events" VALUES('8RBMTF',8,'[{"type": "move", "move": "4d 4c 4s 8d 8h"}]',1.79880539701847171779e+09,0);
INSERT INTO "events" VALUES('974T6H',25,'[{"type": "move", "move": "pass"}]',1.79880539704680681226e+09,0);
INSERT INTO "events" VALUES('8RBMTF',9,'[{"type": "move", "move": "pass"}]',1.79880539791892766956e+09,0);
INSERT INTO "events" VALUES('974T6H',26,'[{"type": "move", "move": "pass"}]',1.79880539794886040684e+09,0);
INSERT INTO "events" VALUES('8RBMTF',10,'[{"type": "move", "move": "pass"}]',1.79880539882043242452e+09,0);
INSERT INTO "events" VALUES('974T6H',27,'[{"type": "move", "move": "4d"}]',1.79880539885108590124e+09,0);
INSERT INTO "events" VALUES('8RBMTF',11,'[{"type": "move", "move": "pass"}]',1.79880539972166252136e+09,0);
INSERT INTO "events" VALUES('974T6H',28,'[{"type": "move", "move": "4h"}]',1.79880539975230121607e+09,0);
INSERT INTO "events" VALUES('8RBMTF',12,'[{"type": "move", "move": "6h"}]',1.79880540062595891954e+09,0);
INSERT INTO "events" VALUES('974T6H',29,'[{"type": "move", "move": "4s"}]',1.79880540065341424944e+09,0);
INSERT INTO "events" VALUES('8RBMTF',13,'[{"type": "move", "move": "6s"}]',1.79880540152816963193e+09,0);
INSERT INTO "events" VALUES('974T6H',30,'[{"type": "move", "move": "6h"}]',1.79880540155471134186e+09,0);
INSERT INTO "events" VALUES('8RBMTF',14,'[{"type": "move", "move": "8s"}]',1.79880540242968153946e+09,0);
INSERT INTO "events" VALUES('974T6H',31,'[{"type": "move", "move": "Jd"}]',1.79880540245671772959e+09,0);
INSERT INTO "events" VALUES('8RBMTF',15,'[{"type": "move", "move": "9c"}]',1.79880540333062362672e+09,0);
INSERT INTO "events" VALUES('974T6H',32,'[{"type": "move", "move": "Jh"}]',1.79880540335731792453e+09,0);
INSERT INTO "events" VALUES('8RBMTF',16,'[{"type": "move", "move": "Tc"}]',1.79880540423139333727e+09,0);
INSERT INTO "events" VALUES('974T6H',33,'[{"type": "move", "move": "pass"}]',1.79880540425819039347e+09,0);
INSERT INTO "events" VALUES('8RBMTF',17,'[{"type": "move", "move": "Qd"}]',1.7988054051322982311e+09,0);
INSERT INTO "events" VALUES('974T6H',34,'[{"type": "move", "move": "Js"}]',1.79880540516001701358e+09,0);
INSERT INTO "events" VALUES('8RBMTF',18,'[{"type": "move", "move": "Qh"}]',1.79880540603370404247e+09,0);
INSERT INTO "events" VALUES('974T6H',35,'[{"type": "move", "move": "As"}]',1.79880540606166028977e+09,0);
INSERT INTO "events" VALUES('8RBMTF',19,'[{"type": "move", "move": "Kh"}]',1.79880540693407797812e+09,0);
INSERT INTO "events" VALUES('974T6H',36,'[{"type": "move", "move": "pass"}]',1.79880540696336960792e+09,0);
INSERT INTO "events" VALUES('8RBMTF',20,'[{"type": "move", "move": "Ad"}]',1.79880540783547496794e+09,0);
INSERT INTO "events" VALUES('974T6H',37,'[{"type": "move", "move": "pass"}]',1.79880540786423039436e+09,0);
INSERT INTO "events" VALUES('8RBMTF',21,'[{"type": "move", "move": "Ac"}]',1.79880540873738503453e+09,0);
INSERT INTO "events" VALUES('974T6H',38,'[{"type": "move", "move": "pass"}]',1.79880540876607775691e+09,0);
INSERT INTO "events" VALUES('8RBMTF',22,'[{"type": "move", "move": "pass"}]',1.79880540963853263855e+09,0);
INSERT INTO "events" VALUES('974T6H',39,'[{"type": "move", "move": "5s"}]',1.79880540966823911671e+09,0);
INSERT INTO "events" VALUES('8RBMTF',23,'[{"type": "move", "move": "As"}]',1.79880541053974366189e+09,0);
INSERT INTO "events" VALUES('974T6H',40,'[{"type": "move", "move": "9c"}]',1.79880541057017683979e+09,0);
INSERT INTO "events" VALUES('8RBMTF',24,'[{"type": "move", "move": "pass"}]',1.79880541144170117383e+09,0);
INSERT INTO "events" VALUES('974T6H',41,'[{"type": "move", "move": "Th"}]',1.79880541147228455549e+09,0);
INSERT INTO "events" VALUES('8RBMTF',25,'[{"type": "move", "move": "pass"}]',1.79880541234391093255e+09,0);
INSERT INTO "events" VALUES('974T6H',42,'[{"type": "move", "move": "Jc"}]',1.79880541237427973746e+09,0);
INSERT INTO "events" VALUES('8RBMTF',26,'[{"type": "move", "move": "pass"}]',1.79880541324593853946e+09,0);
INSERT INTO "events" VALUES('974T6H',43,'[{"type": "move", "move": "2d"}]',1.79880541327682828898e+09,0);
INSERT INTO "events" VALUES('8RBMTF',27,'[{"type": "move", "move": "5c 5h"}]',1.79880541414855074883e+09,0);
INSERT INTO "events" VALUES('974T6H',44,'[{"type": "move", "move": "pass"}]',1.79880541417893028257e+09,0);
INSERT INTO "events" VALUES('8RBMTF',28,'[{"type": "move", "move": "pass"}]',1.79880541504888963703e+09,0);
INSERT INTO "events" VALUES('974T6H',45,'[{"type": "move", "move": "pass"}]',1.79880541507950448987e+09,0);
INSERT INTO "events" VALUES('8RBMTF',29,'[{"type": "move", "move": "pass"}]',1.79880541595057463644e+09,0);
INSERT INTO "events" VALUES('974T6H',46,'[{"type": "move", "move": "pass"}]',1.79880541598217964177e+09,0);
INSERT INTO "events" VALUES('8RBMTF',30,'[{"type": "move", "move": "pass"}]',1.79880541685161113741e+09,0);
INSERT INTO "events" VALUES('974T6H',47,'[{"type": "move", "move": "6d"}]',1.79880541688321185112e+09,0);
INSERT INTO "events" VALUES('8RBMTF',31,'[{"type": "move", "move": "7d 7h"}]',1.79880541775335693359e+09,0);
INSERT INTO "events" VALUES('974T6H',48,'[{"type": "move", "move": "Kc"}]',1.7988054177862484455e+09,0);
INSERT INTO "events" VALUES('8RBMTF',32,'[{"type": "move", "move": "pass"}]',1.79880541865433073046e+09,0);
INSERT INTO "events" VALUES('974T6H',49,'[{"type": "move", "move": "pass"}]',1.79880541868769598008e+09,0);
INSERT INTO "events" VALUES('8RBMTF',33,'[{"type": "move", "move": "pass"}]',1.79880541955559277531e+09,0);
INSERT INTO "events" VALUES('974T6H',50,'[{"type": "move", "move": "pass"}]',1.79880541959119558334e+09,0);
INSERT INTO "events" VALUES('8RBMTF',34,'[{"type": "move", "move": "pass"}]',1.79880542045598530772e+09,0);
INSERT INTO "events" VALUES('974T6H',51,'[{"type": "move", "move": "2c"}]',1.79880542049268984799e+09,0);
INSERT INTO "events" VALUES('8RBMTF',35,'[{"type": "move", "move": "9s"}]',1.79880542135892987245e+09,0);
INSERT INTO "events" VALUES('974T6H',52,'[{"type": "move", "move": "pass"}]',1.79880542139332389828e+09,0);
INSERT INTO "events" VALUES('8RBMTF',36,'[{"type": "move", "move": "Th"}]',1.79880542226036334038e+09,0);
INSERT INTO "events" VALUES('974T6H',53,'[{"type": "move", "move": "pass"}]',1.79880542229523873332e+09,0);
INSERT INTO "events" VALUES('8RBMTF',37,'[{"type": "move", "move": "Ks"}]',1.7988054231618907452e+09,0);
INSERT INTO "events" VALUES('974T6H',54,'[{"type": "move", "move": "pass"}]',1.7988054231967160702e+09,0);
INSERT INTO "events" VALUES('8RBMTF',38,'[{"type": "move", "move": "pass"}]',1.79880542406373715403e+09,0);
INSERT INTO "events" VALUES('974T6H',55,'[{"type": "move", "move": "2h 2s"}]',NULL,0);
CREATE TABLE games (
	account INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	number INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (account, id), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'6e82b522a3dbb6b966976db04c966f37',0.0,'{"id": "6e82b522a3dbb6b966976db04c966f37", "time": 0, "source": "bots", "settings": {"game": "bigtwo", "level": "easy", "deals": 0, "clock": 0, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 4, "ante": 0, "stack": 0}, "record": {"format": 1, "game": "bigtwo", "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "hands": ["3d 3h 4c 5h 8d 9c Tc Jd Js Qc Qs Ks 2c", "3c 3s 5d 5s 6h 7d 9d Jc Jh Qd Kc Ad As", "4d 4s 5c 6c 6s 7c 7h 7s 8h Ts Kh Ah 2h", "4h 6d 8c 8s 9h 9s Td Th Qh Kd Ac 2d 2s"], "leader": null, "first": 0, "moves": ["3d 3h", "Jc Jh", "pass", "2d 2s", "pass", "pass", "pass", "9s", "Tc", "As", "2h", "pass", "pass", "pass", "5c", "pass", "5h", "Ad", "pass", "Ac", "2c", "pass", "pass", "pass", "Jd Js", "pass", "pass", "pass", "Qc Qs", "pass", "pass", "pass", "4c", "Kc", "Ah", "pass", "pass", "pass", "6c 6s", "Td Th", "pass", "pass", "pass", "8s", "9c", "Qd", "pass", "pass", "Ks", "pass", "pass", "pass", "8d"], "payoffs": [21, -7, -8, -6]}, "seat": 0, "names": ["", "", "", ""], "bots": [null, "bigtwo/easy@1", "bigtwo/easy@1", "bigtwo/easy@1"], "result": 21, "won": true, "hinted": false, "ticket": null, "points": 10, "cards_left": 21}',1);
INSERT INTO "games" VALUES(2,'9490671c6025e7b76a318cf5d41209d1',0.0,'{"id": "9490671c6025e7b76a318cf5d41209d1", "time": 0, "source": "bots", "settings": {"game": "bigtwo", "level": "easy", "deals": 0, "clock": 0, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 4, "ante": 0, "stack": 0}, "record": {"format": 1, "game": "bigtwo", "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "hands": ["3c 4c 6s 7c 8h 9h 9s Jd Qd Qc Qs Kc As", "3d 3h 3s 4d 4h 5h 6d 7s Jc Jh Ac 2c 2h", "4s 5d 6c 7h 9c Tc Th Ts Js Kd Kh Ks 2d", "5c 5s 6h 7d 8d 8c 8s 9d Td Qh Ad Ah 2s"], "leader": null, "first": 1, "moves": ["3d", "Kd", "pass", "Kc", "2h", "pass", "2s", "pass", "pass", "pass", "8c 8s", "9h 9s", "pass", "Th Ts", "pass", "Qd Qc", "pass", "Kh Ks", "Ad Ah", "pass", "pass", "pass", "6h", "6s", "2c", "pass", "pass", "pass", "3h 3s", "pass", "5c 5s", "pass", "Jc Jh", "pass", "pass", "pass", "5h", "9c", "Qh", "Qs", "Ac", "2d", "pass", "pass", "pass", "4s", "Td", "Jd", "pass", "Js", "pass", "As", "pass", "pass", "pass", "3c", "4h", "6c", "8d", "8h", "pass", "Tc", "pass", "pass", "pass", "7h", "9d", "pass", "pass", "pass", "7d"], "payoffs": [-2, -3, -1, 6]}, "seat": 0, "names": ["", "", "", ""], "bots": [null, "bigtwo/easy@1", "bigtwo/easy@1", "bigtwo/easy@1"], "result": -2, "won": false, "hinted": false, "ticket": null, "points": 0, "cards_left": 0}',1);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	settings TEXT NOT NULL, 
	deals INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('75e249a9ef1df08e02c776b632f26719','HBMAUK',1.79880537466944169996e+09,'{"game": "badugi", "level": "normal", "deals": 1, "clock": 0, "seats": 2, "betting": "limit", "blinds": [1, 2], "format": "ring", "stack": 200}',1);
INSERT INTO "matches" VALUES('097d72cb4f5df5e81b41ac73efea16c4','974T6H',1.79880542320616698269e+09,'{"game": "bigtwo", "level": "normal", "deals": 4, "clock": 20, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 4, "ante": 0, "stack": 0}',1);
CREATE TABLE nights (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	changed DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "nights" VALUES('NPG25X',5,'{"title":"Stored night","organiser":"account 1","made_on":"2ac4fbc09ece02b7746ceb392e87937e","listed":true,"stored_settings":{"game":"bigtwo","level":"normal","deals":1,"clock":600,"rules":{"suits":"dchs","straights":"no-twos","flushes":"top-card","triples":true,"follow_kind":false,"bombs":false,"lock_out":false,"open_with_lowest":true,"top_two_ends_trick":false,"duties":"none","scoring":"cards","multipliers":[],"dragon":false,"seventeen":false,"winner_leads":false},"seats":4,"ante":0,"stack":0},"stored_plan":{"rounds":4,"seating":"standing","same_deals":false,"break_seconds":20,"level_seconds":300},"phase":"running","entrants":[{"name":"Ann","token":"2ac4fbc09ece02b7746ceb392e87937e","account":1,"status":"in","net":0,"versus":0.0,"out":null,"last":[1,0],"deleted":false},{"name":"Ben","token":"79ed4c9ba48a70dc8def3f3d393ab7bb","account":null,"status":"in","net":0,"versus":0.0,"out":null,"last":[1,2],"deleted":false},{"name":"Cat","token":"7b7bf4f804799da221d2e5cdac368ae5","account":null,"status":"in","net":0,"versus":0.0,"out":null,"last":[1,3],"deleted":false},{"name":"Dan","token":"c131b9aaceecedc9a826e88e2f021211","account":null,"status":"in","net":0,"versus":0.0,"out":null,"last":[1,1],"deleted":false}],"tables":[{"code":"8RBMTF","number":1,"chairs":["Ann","Dan","Ben","Cat"],"nets":[0,0,0,0],"over":false,"halted":false}],"round":1,"next_at":null,"paused_at":null,"orders":1,"bots_net":0,"busts":0,"buttons":{}}','running',1,1.79880537510285615923e+09);
CREATE TABLE placings (
	"match" TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	account INTEGER, 
	name TEXT, 
	bot TEXT, 
	net BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY ("match", number), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE SET NULL
);
INSERT INTO "placings" VALUES('75e249a9ef1df08e02c776b632f26719',0,1,'Ann',NULL,2,1);
INSERT INTO "placings" VALUES('75e249a9ef1df08e02c776b632f26719',1,NULL,'Ben',NULL,-2,2);
INSERT INTO "placings" VALUES('097d72cb4f5df5e81b41ac73efea16c4',0,NULL,'Owl','normal',9,1);
INSERT INTO "placings" VALUES('097d72cb4f5df5e81b41ac73efea16c4',1,NULL,'Fox','normal',-2,2);
INSERT INTO "placings" VALUES('097d72cb4f5df5e81b41ac73efea16c4',2,NULL,'Panda','normal',-6,3);
INSERT INTO "placings" VALUES('097d72cb4f5df5e81b41ac73efea16c4',3,1,'Ann',NULL,-1,4);
CREATE TABLE presence (
	code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	process TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (code, player, process), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('TPQC8H','79ed4c9ba48a70dc8def3f3d393ab7bb','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('HBMAUK','2ac4fbc09ece02b7746ceb392e87937e','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('TPQC8H','2ac4fbc09ece02b7746ceb392e87937e','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('HBMAUK','account 1','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('TPQC8H','account 1','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('TPQC8H','7b7bf4f804799da221d2e5cdac368ae5','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('HBMAUK','79ed4c9ba48a70dc8def3f3d393ab7bb','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('974T6H','2ac4fbc09ece02b7746ceb392e87937e','ecee2adce89d27b9',1.79880542146879148475e+09);
INSERT INTO "presence" VALUES('974T6H','account 1','ecee2adce89d27b9',1.79880542146879148475e+09);
CREATE TABLE probe (
	id INTEGER NOT NULL, 
	filler TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE rating_changes (
	account INTEGER NOT NULL, 
	pool TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	change INTEGER NOT NULL, 
	PRIMARY KEY (account, pool, number), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "rating_changes" VALUES(1,'classic',1,'974T6H',1.79880542320832800861e+09,1250,-250);
CREATE TABLE ratings (
	account INTEGER NOT NULL, 
	pool TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	PRIMARY KEY (account, pool), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(1,'classic',1.25031156141119913628e+03,2.95769130192372870164e+02,1);
CREATE TABLE reports (
	player TEXT NOT NULL, 
	reported TEXT NOT NULL, 
	code TEXT NOT NULL, 
	time DOUBLE NOT NULL, 
	reporter_name TEXT NOT NULL, 
	name TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	PRIMARY KEY (player, reported, code)
);
INSERT INTO "reports" VALUES('79ed4c9ba48a70dc8def3f3d393ab7bb','account 1','TPQC8H',1.79880537492538046832e+09,'Ben','Ann','stalling');
CREATE TABLE seats (
	code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (code, player), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('HBMAUK','79ed4c9ba48a70dc8def3f3d393ab7bb');
INSERT INTO "seats" VALUES('HBMAUK','account 1');
INSERT INTO "seats" VALUES('TPQC8H','79ed4c9ba48a70dc8def3f3d393ab7bb');
INSERT INTO "seats" VALUES('TPQC8H','7b7bf4f804799da221d2e5cdac368ae5');
INSERT INTO "seats" VALUES('TPQC8H','account 1');
INSERT INTO "seats" VALUES('8RBMTF','79ed4c9ba48a70dc8def3f3d393ab7bb');
INSERT INTO "seats" VALUES('8RBMTF','7b7bf4f804799da221d2e5cdac368ae5');
INSERT INTO "seats" VALUES('8RBMTF','account 1');
INSERT INTO "seats" VALUES('8RBMTF','c131b9aaceecedc9a826e88e2f021211');
INSERT INTO "seats" VALUES('NPGX9W','account 1');
CREATE TABLE seeks (
	player TEXT NOT NULL, 
	token TEXT NOT NULL, 
	account INTEGER, 
	name TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	hurried BOOLEAN NOT NULL, 
	PRIMARY KEY (player)
);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	account INTEGER NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('767056476c57b683eeb4bd391bf7ed104f9dd504d0acfd61e80384fe2e166641',1,1814357374.31681);
INSERT INTO "sessions" VALUES('7c42e638bc708dd939989d5813e37f5bca127688ebd6dd8dcaa45c3733758b33',2,1.81435737562460041045e+09);
CREATE TABLE solved (
	account INTEGER NOT NULL, 
	puzzle INTEGER NOT NULL, 
	PRIMARY KEY (account, puzzle), 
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
INSERT INTO "standings" VALUES(1,'easy',21,1,1,10,21000000001);
INSERT INTO "standings" VALUES(1,'total',21,1,1,10,10);
INSERT INTO "standings" VALUES(2,'easy',0,0,1,0,0);
INSERT INTO "standings" VALUES(2,'total',0,0,1,0,0);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	creator TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	active DOUBLE NOT NULL, 
	summary TEXT NOT NULL, 
	kind TEXT, 
	progress TEXT, 
	spent BOOLEAN DEFAULT 0 NOT NULL, 
	closing BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('HBMAUK','{"game": "badugi", "level": "normal", "deals": 1, "clock": 0, "seats": 2, "betting": "limit", "blinds": [1, 2], "format": "ring", "stack": 200}','2ac4fbc09ece02b7746ceb392e87937e',0,1.79880537439408230782e+09,'{"names": ["Ann", "Ben"], "away": [], "bots": 0, "host": "Ann", "attended": true, "admission": "full"}',NULL,NULL,0,0);
INSERT INTO "tables" VALUES('TPQC8H','{"game": "bigtwo", "level": "normal", "deals": 0, "clock": 0, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 3, "ante": 0, "stack": 0}','2ac4fbc09ece02b7746ceb392e87937e',0,1.79880537491799449923e+09,'{"names": ["Ann", "Ben", "Cat"], "away": [], "bots": 0, "host": "Ann", "attended": true, "admission": "full"}',NULL,NULL,0,0);
INSERT INTO "tables" VALUES('8RBMTF','{"game": "bigtwo", "level": "normal", "deals": 1, "clock": 600, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 4, "ante": 0, "stack": 0}','',0,1.79880538535946321492e+09,'{"names": [], "away": ["Ann", "Dan", "Ben", "Cat"], "bots": 0, "host": "", "attended": false, "admission": "arranged"}','event','{"nets": [0, 0, 0, 0], "outs": [0, 0, 0, 0], "button": 3, "played": 0, "orders": 1, "over": false}',0,0);
INSERT INTO "tables" VALUES('NPGX9W','{"game": "bigtwo", "level": "master", "deals": 4, "clock": 0, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 4, "ante": 0, "stack": 0}','',0,1.79880537603134846684e+09,'{"names": ["Ann"], "away": [], "bots": 3, "host": "", "attended": true, "admission": "arranged"}','daily','{"nets": [0, 0, 0, 0], "outs": [0, 0, 0, 0], "button": null, "played": 0, "orders": 0, "over": false}',0,0);
INSERT INTO "tables" VALUES('974T6H','{"game": "bigtwo", "level": "normal", "deals": 4, "clock": 20, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 4, "ante": 0, "stack": 0}','',0,1.79880537609379220005e+09,'{"names": [], "away": [], "bots": 3, "host": "", "attended": false, "admission": "arranged"}','quick','{"nets": [-1, -2, -6, 9], "outs": [0, 0, 0, 0], "button": 3, "played": 1, "orders": 0, "over": true}',1,0);
CREATE TABLE turns (
	name TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "turns" VALUES('results');
INSERT INTO "turns" VALUES('daily');
INSERT INTO "turns" VALUES('seeks');
CREATE INDEX ix_accounts_banned ON accounts (banned);
CREATE INDEX ix_nights_phase ON nights (phase);
CREATE UNIQUE INDEX ix_blocks_pair ON blocks (player, blocked);
CREATE INDEX ix_sessions_account ON sessions (account);
CREATE INDEX ix_device_keys_account ON device_keys (account);
CREATE INDEX ix_games_arrival ON games (account, number);
CREATE INDEX ix_standings_rank ON standings (board, score);
CREATE INDEX ix_seats_player ON seats (player);
CREATE INDEX ix_placings_account ON placings (account);
CREATE INDEX ix_ratings_rank ON ratings (pool, mu);
CREATE INDEX ix_daily_attempts_day ON daily_attempts (day);
CREATE INDEX ix_daily_deals_rank ON daily_deals (day, number, result);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',2);
COMMIT;
