import { hasMove } from '../../client/games';
import { isAboutTheMove, type ServerClient, type Game, type LiveGame } from '../server-client';
import { formatClock, formatResult, formatStatus, formatWait } from './status';
import type { Terminal } from './terminal';

export const COMMANDS =
  'Type help for the rules, or hint for a good move. Ctrl-C saves and leaves.';

/** `isAgain` is set after input that was empty or refused. */
type AskForMove = (isAgain: boolean) => Promise<string>;

/** One game being played at one terminal. */
export class Session {
  /** What to enter for a move, where a game's menus do not take its words. */
  keysFor?: (move: string) => readonly number[];
  private toldTurn = -1;
  /** What the player has been shown, or is about to be. The live game may be ahead of it. */
  private latest: Game;

  constructor(
    readonly api: ServerClient,
    readonly terminal: Terminal,
    private readonly live: LiveGame,
  ) {
    this.latest = live.state;
  }

  get game(): Game {
    return this.latest;
  }

  get isPlaying(): boolean {
    return this.game.status === 'playing';
  }

  get isWaiting(): boolean {
    return this.isPlaying && !hasMove(this.game);
  }

  get status(): string[] {
    return formatStatus(this.game);
  }

  get result(): string[] {
    return formatResult(this.game);
  }

  /** What has happened since the last call. */
  takeNews(): string {
    const events = this.game.events.filter(({ turn }) => turn > this.toldTurn);
    this.toldTurn = this.game.turn;
    return events.map(({ message }) => message).join('\n');
  }

  /** Answers `help` and `hint` itself, unless the game has moves of those names. */
  async ask(question: string): Promise<string> {
    // Only the prompt comes again, or the board would push the help out of sight.
    for (let asked = question; ; asked = question.slice(question.lastIndexOf('\n') + 1)) {
      const answer = await this.terminal.ask(asked);
      const word = answer.toLowerCase();
      if (this.game.legalMoves.some((move) => move.toLowerCase() === word)) return answer;
      if (word === 'help') this.terminal.say('', await this.help(), '', COMMANDS, '');
      else if (word === 'hint') this.terminal.say(await this.hint());
      else return answer;
    }
  }

  help(): Promise<string> {
    return this.api.text(this.game.id, 'rulesText');
  }

  async hint(): Promise<string> {
    try {
      const { move, reason } = await this.api.hint(this.game.id);
      const keys = this.keysFor ? ` (enter ${this.keysFor(move).join(', then ')})` : '';
      return `Hint: ${move}${keys}. ${reason}`;
    } catch (error) {
      if (!isAboutTheMove(error)) throw error;
      return error.code === 'no-hint' ? 'This game gives no hints.' : error.message;
    }
  }

  /** Plays a move, and gives the reason where it is refused. */
  async move(move: string): Promise<string | undefined> {
    const { seats, turn } = this.game;
    const signal = this.terminal.left;
    try {
      this.latest = await this.live.move(move, { expectedTurn: seats && turn, signal });
      return undefined;
    } catch (error) {
      if (!isAboutTheMove(error)) throw error;
      // Another client may have played on, or ended the game.
      this.latest = await this.live.refresh({ signal });
      return error.message;
    }
  }

  /** Asks until a move is accepted or the game is found to have moved on. */
  async takeTurn(askForMove: AskForMove = () => this.ask(this.game.prompt)): Promise<void> {
    const { turn } = this.game;
    for (let isAgain = false; this.isPlaying && this.game.turn === turn; isAgain = true) {
      for (const line of formatClock(this.game)) this.terminal.say(line);
      const move = await this.unlessEnded(askForMove(isAgain));
      if (!move) continue;
      const refusal = await this.move(move);
      if (refusal === undefined) return;
      this.terminal.say(refusal);
    }
  }

  async waitForMove(): Promise<void> {
    let said = '';
    const stop = this.live.subscribe((game) => {
      if (game.status !== 'playing' || hasMove(game)) return;
      const wait = formatWait(game);
      if (wait !== said) this.terminal.say([wait, ...formatClock(game)].join(' '));
      said = wait;
    });
    this.latest = await this.live.myTurn({ signal: this.terminal.left }).finally(stop);
  }

  /** Shows the game and takes a turn, over and over, and shows how it ended. */
  async loop(board: () => string, askForMove?: AskForMove): Promise<void> {
    for (;;) {
      const news = this.takeNews();
      if (news) this.terminal.say(news);
      if (!this.isWaiting) this.terminal.say(board(), ...this.status);
      if (!this.isPlaying) break;
      await (this.isWaiting ? this.waitForMove() : this.takeTurn(askForMove));
      this.terminal.say('');
    }
    this.terminal.say(...this.result, this.game.prompt);
  }

  /** While the player thinks, another may resign or the clock run out. */
  private async unlessEnded(answer: Promise<string>): Promise<string | undefined> {
    const { seats = [], deadline } = this.game;
    if (!deadline && seats.filter(({ isBot }) => !isBot).length < 2) return answer;
    const answered = new AbortController();
    const ended = new Promise<Game>((resolve) => {
      this.live.subscribe((game) => game.status !== 'playing' && resolve(game), answered);
    });
    const first = await Promise.race([answer, ended]).finally(() => answered.abort());
    if (typeof first === 'string') return first;
    this.latest = first;
    return undefined;
  }
}
