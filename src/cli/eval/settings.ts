import type { TypedOptions } from '../flags';

/** A bot as the command line names it. */
export interface BotSource {
  readonly type: 'bot' | 'command';
  readonly source: string;
  readonly label?: string;
}

export interface EvalSettings {
  readonly bots: readonly BotSource[];
  readonly rounds: number;
  readonly jobs: number;
  readonly botTimeout: number;
  readonly seed?: string;
  readonly difficulty?: string;
  readonly option?: TypedOptions;
  readonly maxTurns?: number;
  readonly game?: string[];
  readonly hookTimeout?: number;
  readonly contentDir?: string;
  readonly out?: string;
  readonly transcripts?: boolean;
  readonly mirror?: boolean;
  readonly json?: boolean;
  readonly server?: string;
  readonly challenge?: string;
  readonly token?: string;
  readonly name?: string;
}
