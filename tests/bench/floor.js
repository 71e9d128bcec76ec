// The least that a server must do to keep every move on disk: read a token and a game from SQLite,
// commit, and send a response. It has no rules, validation or log. Each game is made from a real
// response of Parlor's, and sends that back, so that the sizes agree.
const { createHash, randomUUID } = require('node:crypto');
const http = require('node:http');
const Sqlite = require('better-sqlite3');

const db = new Sqlite(process.argv[2]);
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec(`
  CREATE TABLE players (token_hash TEXT PRIMARY KEY);
  CREATE TABLE games (id TEXT PRIMARY KEY, owner TEXT, turn INTEGER, state TEXT);
  CREATE TABLE turns (game TEXT, turn INTEGER, move TEXT, PRIMARY KEY (game, turn));
`);
const addPlayer = db.prepare('INSERT OR IGNORE INTO players VALUES (?)');
const addGame = db.prepare('INSERT INTO games VALUES (?, ?, 0, ?)');
const findPlayer = db.prepare('SELECT token_hash FROM players WHERE token_hash = ?').pluck();
const findGame = db.prepare('SELECT turn, state FROM games WHERE id = ? AND owner = ?');
const setGame = db.prepare('UPDATE games SET turn = ?, state = ? WHERE id = ?');
const addTurn = db.prepare('INSERT INTO turns VALUES (?, ?, ?)');

const responses = new Map();
let waiting = [];

const commit = db.transaction((writes) => writes.forEach(({ write }) => write()));

function commitTogether(write, respond) {
  if (waiting.push({ write, respond }) > 1) return;
  setImmediate(() => {
    const writes = waiting;
    waiting = [];
    commit(writes);
    for (const each of writes) each.respond();
  });
}

function create(tokenHash, game, send) {
  const id = randomUUID();
  responses.set(id, game);
  const write = () => {
    addPlayer.run(tokenHash);
    addGame.run(id, tokenHash, '{}');
  };
  commitTogether(write, () => send({ id }));
}

function play(tokenHash, id, { move }, send) {
  const game = findGame.get(id, findPlayer.get(tokenHash));
  const turn = game.turn + 1;
  const state = JSON.stringify(Object.assign(JSON.parse(game.state), { move }));
  const write = () => {
    setGame.run(turn, state, id);
    addTurn.run(id, turn, move);
  };
  commitTogether(write, () => send(Object.assign(responses.get(id), { turn })));
}

const server = http.createServer({ keepAliveTimeout: 0 }, (request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', () => {
    const tokenHash = createHash('sha256').update(request.headers.authorization).digest('hex');
    const send = (json) =>
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(json));
    const id = request.url.slice(1);
    if (id) play(tokenHash, id, JSON.parse(body), send);
    else create(tokenHash, JSON.parse(body), send);
  });
});
server.listen(0, '127.0.0.1', () => console.error(`http://127.0.0.1:${server.address().port}`));
