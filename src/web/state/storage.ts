import type { Diver, GameSummary, NewGame } from '../api/types';
import type { Call } from '../seats/seats';
import { signedIn } from './sign-in';
import { slot } from './slot';

/** All that a new game is made from, but its player. */
export interface Setup {
  kind: string;
  difficulty?: string;
  seed?: string;
  maxTurns?: number;
  opponents?: NewGame['opponents'];
  seat?: NewGame['seat'];
  botLevel?: NewGame['botLevel'];
  moveSeconds?: number;
  hints?: boolean;
  options: Record<string, unknown>;
}

/** A game that this browser has opened. */
export interface Bookmark
  extends
    Pick<GameSummary, 'id' | 'playerName' | 'turn'>,
    Partial<Pick<GameSummary, 'status' | 'progress' | 'updatedAt' | 'watchId' | 'continuedAs'>> {
  kind: string;
  /** Who was signed in when it was first opened. To anyone else it may answer 404. */
  playerId?: string;
  setup?: Setup;
  hasSeats?: boolean;
  /** Who else has a seat, in a game against people. */
  opponents?: string[];
  call?: Call;
  /** The id of the game that it is the rematch of. */
  rematchOf?: string;
  /** Its `watchId`, while it waits for players. */
  table?: string;
  /** The invitation by which its seat was taken. */
  invite?: string;
  /** The save that "Save diver" updates. */
  diverId?: string;
  /** When that save was written as this game knows it, and the turn of this game that it holds. */
  saved?: { at: string; turn: number };
  /** The id of the game that it stems from by undoing, however many times. */
  rootId?: string;
  /** Whether it was only passed through, in a run of undos. */
  isStep?: boolean;
  /** For an undo: the turn that it went back to, and the game that it left. */
  undo?: { turn: number; leftId: string; leftTurn: number };
}

export type SavedDiver = Pick<Diver, 'id' | 'name' | 'depth' | 'savedAt'> &
  Partial<Pick<Diver, 'options'>> & {
    playerId?: string;
    /** Of the game that it was saved from, where that was in this browser. */
    difficulty?: string;
  };

/** Something that the player did, which the server has not yet answered. */
export type Command = { key: string; playerId?: string } & (
  | { type: 'move'; move: string; expectedTurn?: number }
  | { type: 'play-hint' }
  | { type: 'go-back'; turns: number }
  | { type: 'fork'; turn: number }
);

/** All that this browser keeps. */
export const storage = {
  token: { read: () => signedIn().token },
  player: { read: () => signedIn().player },
  name: slot('name', ''),
  kind: slot('kind', ''),
  theme: slot<'light' | 'dark' | ''>('theme', ''),
  shortcuts: slot('shortcuts', true),
  bookmarks: slot<Bookmark[]>('bookmarks', []),
  divers: slot<SavedDiver[]>('divers', []),
  /** The names of uploaded files, by the id of their content. */
  fileNames: slot<Partial<Record<string, string>>>('fileNames', {}),
  /** A request for a seat, until it is answered. */
  joining: slot<{ invite: string; playerName?: string; key: string } | null>('joining', null),
  /** By the id of their game. */
  unsent: slot<Partial<Record<string, Command[]>>>('unsent', {}),
};

/** Whether the server would show this to whoever is signed in now. */
export const isReachable = ({ playerId }: { playerId?: string }) =>
  playerId === undefined || playerId === storage.player.read()?.id;
