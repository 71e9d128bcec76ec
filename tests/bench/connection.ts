import { connect } from 'node:net';

/** One request at a time on a kept-alive socket. Node's own clients would be the slowest part. */
export class Connection {
  socket;
  pending;
  received = '';

  constructor(url) {
    this.port = Number(new URL(url).port);
  }

  /** Gives the body, with a character for each byte. Any answer but a success stops the run. */
  send(method, path, body = '', token?) {
    if (!this.socket?.writable) this.open();
    const authorization = token ? `Authorization: Bearer ${token}\r\n` : '';
    this.socket.write(
      `${method} ${path} HTTP/1.1\r\nHost: localhost\r\n${authorization}` +
        `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
      'latin1',
    );
    return new Promise((resolve, reject) => (this.pending = { resolve, reject }));
  }

  async json(method, path, body?, token?) {
    return JSON.parse(await this.send(method, path, body && JSON.stringify(body), token));
  }

  open() {
    this.socket = connect({ port: this.port, host: '127.0.0.1', noDelay: true });
    this.socket.setEncoding('latin1').on('data', (text) => this.read(text));
    this.socket.on('error', (error) => this.pending?.reject(error));
  }

  read(text) {
    this.received += text;
    const headEnd = this.received.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const length = Number(/content-length: (\d+)/i.exec(this.received)?.[1] ?? 0);
    if (this.received.length < headEnd + 4 + length) return;

    const answer = this.received;
    this.received = '';
    if (answer.startsWith('HTTP/1.1 2')) this.pending.resolve(answer.slice(headEnd + 4));
    else this.pending.reject(new Error(answer));
  }
}

/** A seat's stream of server-sent events, on a socket of its own. */
export class Stream {
  turn = -1;
  waiting;
  received = '';

  constructor(url, { id, token }) {
    this.socket = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
    this.socket.setEncoding('latin1').on('data', (text) => this.read(text));
    this.socket.on('error', (error) => this.waiting?.reject(error));
    this.socket.write(
      `GET /v1/games/${id}/stream HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\n\r\n`,
    );
  }

  /** Resolves once the whole message of that turn has come. */
  reaches(turn) {
    if (this.turn >= turn) return undefined;
    return new Promise((resolve, reject) => (this.waiting = { turn, resolve, reject }));
  }

  read(text) {
    const messages = (this.received + text).split('\n\n');
    this.received = messages.pop();
    for (const message of messages)
      this.turn = Number(/^id: (\d+)/m.exec(message)?.[1] ?? this.turn);
    if (this.turn >= this.waiting?.turn) this.waiting.resolve();
  }

  close() {
    this.socket.destroy();
  }
}
