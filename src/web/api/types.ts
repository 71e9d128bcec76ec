import type { components } from '../../generated/schema';

type Schemas = components['schemas'];

export type BattleMove = Schemas['BattleMove'];
export type Condition = Pick<Fighter, 'status' | 'isConfused' | 'stages'>;
export type Diver = Schemas['Diver'];
export type DuelSide = Schemas['DuelSide'];
export type DuelView = Schemas['DuelView'];
export type Fault = Schemas['Fault'];
export type Fighter = Schemas['FightingPokemon'];
export type Game = Schemas['Game'];
export type GameEvent = Schemas['GameEvent'];
export type GameSummary = Schemas['GameSummary'];
export type Guide = Schemas['KindGuide'];
export type Hint = Schemas['Hint'];
export type History = Schemas['History'];
export type Material = Schemas['BookMaterial'];
export type NewGame = Schemas['NewGame'];
export type PokemonView = Schemas['PokemonView'];
export type Position = Schemas['Position'];
export type ProblemDocument = Schemas['ProblemDocument'];
export type RobotfindskittenView = Schemas['RobotfindskittenView'];
export type Seat = Schemas['Seat'];
export type SeenPokemon = Pick<Fighter, 'species' | 'number' | 'types' | 'level'>;
export type Stack = Schemas['MaterialStack'];
export type Stats = Schemas['PokemonStats'];
export type WatchedGame = Schemas['WatchedGame'];
