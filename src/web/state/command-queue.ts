import { signOuts } from './sign-in';
import { isReachable, storage, type Command } from './storage';

/**
 * Runs what a player does in one game, in order. A command is stored until it is answered, and
 * keeps its `Idempotency-Key`, so after a reload it is sent again and still counts once. It is
 * sent only for the player who gave it.
 */
export class CommandQueue {
  private commands: Command[] = [];
  private last = Promise.resolve();
  private waiting = 0;
  private isOpen = true;
  private readonly signOutsBefore = signOuts.peek();

  constructor(
    private gameId: string,
    private readonly run: (command: Command) => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  private get hasPlayerLeft(): boolean {
    return signOuts.peek() !== this.signOutsBefore;
  }

  private get isClosed(): boolean {
    return !this.isOpen || this.hasPlayerLeft;
  }

  /** Takes up what an earlier visit left unsent. */
  resume(): void {
    for (const command of this.stored().filter(isReachable)) this.add(command);
  }

  /** Whatever has not run stays stored for the next visit. */
  close(): void {
    this.isOpen = false;
  }

  add(command: Command): void {
    this.store([...this.commands, command]);
    this.after(async () => {
      await this.run(command).catch(this.onError);
      if (!this.isClosed) this.store(this.commands.slice(1));
    });
  }

  /** Runs a task that need not outlast the page, once all before it is done. */
  after(task: () => Promise<void> | void): void {
    this.waiting += 1;
    this.last = this.last
      .then(() => (this.isClosed ? undefined : task()))
      .catch(this.onError)
      .finally(() => (this.waiting -= 1));
  }

  /** Fixes what the running command has turned out to mean, so that a repeat means the same. */
  resolveTo(command: Command): Promise<void> {
    this.store([command, ...this.commands.slice(1)]);
    return this.hasPlayerLeft ? Promise.resolve() : this.run(command);
  }

  /** The commands that follow an undo are for the game that it made. */
  moveTo(gameId: string): void {
    const { commands } = this;
    this.store([]);
    this.gameId = gameId;
    this.store(commands);
  }

  private stored() {
    return storage.unsent.read()[this.gameId] ?? [];
  }

  private store(commands: Command[]) {
    if (this.hasPlayerLeft) return;
    this.commands = commands;
    const playerId = storage.player.read()?.id;
    const kept = [
      ...this.stored().filter((command) => !isReachable(command)),
      ...commands.map((command) => ({ ...command, playerId })),
    ];
    const unsent = kept.length > 0 ? kept : undefined;
    storage.unsent.update((all) => ({ ...all, [this.gameId]: unsent }));
  }
}
