BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	name_key TEXT NOT NULL,
	password_hash TEXT NOT NULL,
	created DOUBLE NOT NULL,
	UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES(1,'Stored','stored','$argon2id$v=19$m=65536,t=3,p=4$HNtnL6LWelik2jHxNidysg$yMNWJw6E6yKLb49YDx6ZPJysmnmCvd4otiWAxWan/NM',1.79819330417636513708e+09);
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
INSERT INTO "device_keys" VALUES('89f58da85e59a62c6afb4d5a57c700ed90f26916e377cb686c52c71c7cfe4f08',1,2);
CREATE TABLE events (
	code TEXT NOT NULL,
	seq INTEGER NOT NULL,
	batch TEXT NOT NULL,
	PRIMARY KEY (code, seq),
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('X739X2',0,'[{"type": "sit", "chair": 0, "player": "7e228209342766a82730d4d0b3d30522", "name": "Host"}]');
INSERT INTO "events" VALUES('X739X2',1,'[{"type": "sit", "chair": 1, "player": "d8fb2ac7088b7a2ac1e8ee9c144f346d", "name": "Guest"}]');
INSERT INTO "events" VALUES('X739X2',2,'[{"type": "deal", "number": 1, "played": 1, "seed": "f41952e02d339b740aa46b7667cb3005374f44275f0af884caf9c0347b554626", "order": [0, 1], "chips": [0, 0], "bought": [0, 0], "bots": [null, null], "leader": null}]');
INSERT INTO "events" VALUES('X739X2',3,'[{"type": "move", "move": "3d 3h"}]');
INSERT INTO "events" VALUES('X739X2',4,'[{"type": "move", "move": "4c 4h"}]');
INSERT INTO "events" VALUES('X739X2',5,'[{"type": "move", "move": "7c 7s"}]');
CREATE TABLE games (
	account INTEGER NOT NULL,
	id TEXT NOT NULL,
	time DOUBLE NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (account, id),
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'d3a423d3c6fa7f5a2b8873f37105acf9',1.0,'{"id": "d3a423d3c6fa7f5a2b8873f37105acf9", "time": 1000, "source": "bots", "settings": {"game": "bigtwo", "level": "easy", "deals": 0, "clock": 0, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 4, "ante": 0, "stack": 0}, "record": {"format": 1, "game": "bigtwo", "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "hands": ["3d 3h 4d 5d 5c 6d 7c Qd Qc Qh Ah As 2h", "3c 4s 5h 7s 8h 8s 9d Tc Jd Qs Kc 2c 2s", "4h 5s 6s 7h 8c 9c 9s Td Th Jc Js Kh 2d", "3s 4c 6c 6h 7d 8d 9h Ts Jh Kd Ks Ad Ac"], "leader": null, "first": 0, "moves": ["3d 4d 5d 6d 7c", "8s 9d Tc Jd Qs", "pass", "pass", "Qd Qc Qh Ah As", "pass", "pass", "pass", "3h", "2c", "pass", "pass", "2h", "2s", "pass", "pass", "pass", "Kc", "2d", "pass", "pass", "pass", "6s 7h 8c 9s Td", "6h 7d 8d 9h Ts", "pass", "pass", "pass", "Kd", "pass", "pass", "Kh", "Ad", "pass", "pass", "pass", "4c", "5c"], "payoffs": [16, -5, -6, -5]}, "seat": 0, "names": ["", "", "", ""], "bots": [null, "bigtwo/easy@1", "bigtwo/easy@1", "bigtwo/easy@1"], "result": 16, "won": true, "hinted": false, "points": 10, "cards_left": 16, "ticket": null}');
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
INSERT INTO "standings" VALUES(1,'easy',16,1,2,10,16000000001);
INSERT INTO "standings" VALUES(1,'total',16,1,2,10,10);
CREATE TABLE tables (
	code TEXT NOT NULL,
	settings TEXT NOT NULL,
	creator TEXT NOT NULL,
	listed BOOLEAN NOT NULL,
	active DOUBLE NOT NULL,
	names TEXT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('X739X2','{"game": "bigtwo", "level": "normal", "deals": 0, "clock": 0, "rules": {"suits": "dchs", "straights": "no-twos", "flushes": "top-card", "triples": true, "follow_kind": false, "bombs": false, "lock_out": false, "open_with_lowest": true, "top_two_ends_trick": false, "duties": "none", "scoring": "cards", "multipliers": [], "dragon": false, "seventeen": false, "winner_leads": false}, "seats": 2, "ante": 0, "stack": 0}','7e228209342766a82730d4d0b3d30522',0,1000000000000.0,'["Host"]');
CREATE INDEX ix_sessions_account ON sessions (account);
CREATE INDEX ix_device_keys_account ON device_keys (account);
CREATE INDEX ix_standings_rank ON standings (board, score);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',1);
COMMIT;
