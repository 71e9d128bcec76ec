import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engines/core/match';

export function builtIn(format) {
  const reading = format.parse(readFileSync(join(__dirname, '../../data', format.builtInFile)));
  if (reading.faults) throw new Error(JSON.stringify(reading.faults));
  return reading.content;
}

/** A game played straight on an engine, with no server. */
export function table(engine, { seed = 'test', options = {}, playerName = 'Tester' } = {}) {
  const begun = Match.begin(engine, { playerName, seed, options }, 20_000);
  if (!begun.match) throw new Error(begun.detail);
  const { match } = begun;
  return {
    match,
    options: begun.options,
    progress: begun.progress,
    get scene() {
      return match.scene(this.progress);
    },
    /** The turn's events, or the refusal. */
    play(move) {
      const played = match.play(this.progress, move);
      if (played.code) return played;
      this.progress = played.progress;
      return played.progress.events;
    },
    /** Plays to the end, by hints unless `choose` picks from the scene. */
    playOut(choose?) {
      while (this.progress.status === 'playing') {
        const move = choose ? choose(this.scene) : match.hint(this.progress).move;
        const result = this.play(move);
        if (result.code) throw new Error(`${move}: ${result.detail}`);
      }
      return this.progress;
    },
  };
}
