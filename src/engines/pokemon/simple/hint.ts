import { minBy } from '../../../common/lists';
import { plural } from '../../../common/text';
import { paths, samePlace, symbolAt } from '../../kit';
import type { Hint } from '../../kit';
import { formatMove } from '../moves';
import type { Pokedex } from '../pokedex';
import { nextStop, retreat, worthVisiting } from '../route';
import { BLANK, COMPASS, WILD } from '../terrain';
import type { PartyPokemon, PokemonBattle, PokemonView, SeenPokemon } from '../types';
import { attackOn, damageOf, MAX_ROLL, maxHp, MIN_ROLL } from './combat';
import type { Fighter } from './combat';

/** How far it is worth walking to save all of one Pokémon's HP. */
const STEPS_PER_RISK = 40;
/** The risk that a change must save to be worth its turn. */
const CHANGE_MARGIN = 0.1;
/** With `sight: met`, the risk past which it is better to look elsewhere first. */
const BEARABLE_RISK = 0.6;

/** How a fight to the end would go for one of the party, if every roll went against it. */
interface MatchUp {
  readonly member: PartyPokemon;
  readonly hits: number;
  readonly hpLost: number;
  /** The share of its HP that it would lose: under 1 is a sure win. */
  readonly risk: number;
}

export function createHinter({ species, typeChart }: Pokedex): (view: PokemonView) => Hint {
  const byNumber = new Map(species.map((one) => [one.number, one]));
  const fighter = ({ number, level }: SeenPokemon): Fighter => ({
    species: certain(byNumber.get(number)),
    level,
  });

  function matchUps({ party }: PokemonView, wild: SeenPokemon, wildHp?: number): MatchUp[] {
    const foe = fighter(wild);
    return party
      .filter(({ hp }) => hp > 0)
      .map((member) => {
        const own = fighter(member);
        const dealt = damageOf(attackOn(foe, own, typeChart), MIN_ROLL);
        const taken = damageOf(attackOn(own, foe, typeChart), MAX_ROLL);
        const hits = Math.ceil((wildHp ?? maxHp(foe)) / dealt);
        const hpLost = (hits - 1) * taken;
        return { member, hits, hpLost, risk: hpLost / member.hp };
      });
  }

  /**
   * A step takes 1 off the target's cost and no more off any other's. Costs are whole numbers and
   * ties go by row, so the target stays the same until it is reached.
   */
  function explore(view: PokemonView): Hint {
    const { grid, trainer } = view;
    const routes = [...paths(trainer, COMPASS, (cell) => symbolAt(grid, cell) === BLANK)].filter(
      ({ to }) => symbolAt(grid, to) === WILD,
    );
    const targets = view.wild.map((wild) => ({
      wild,
      route: certain(routes.find(({ to }) => to.y === wild.y)),
      best: certain(minBy(matchUps(view, wild), ({ risk }) => risk)),
    }));
    const { wild, route, best } = certain(
      minBy(targets, ({ route, best }) => route.steps + Math.round(best.risk * STEPS_PER_RISK)),
    );
    const reason = `Wild ${wild.species} is ${plural(route.steps, 'step')} away, and ${outlook(best, 'it')}.`;
    return { move: route.firstStep, reason };
  }

  /** The margin favours whoever is out, so one change is never followed by another. */
  function fight(view: PokemonView, { wild, activeSlot }: PokemonBattle): Hint {
    const cost = ({ member, risk }: MatchUp) =>
      member.slot === activeSlot && risk < 1 ? risk - CHANGE_MARGIN : risk;
    const best = certain(minBy(matchUps(view, wild, wild.hp), cost));
    const { slot } = best.member;
    return {
      move: slot === activeSlot ? 'attack' : formatMove({ verb: 'choose', slot }),
      reason: `${outlook(best, `the wild ${wild.species}`)}.`,
    };
  }

  /** Running costs nothing but turns here, so a costly fight can wait for a larger party. */
  function scout(view: PokemonView): Hint {
    const { battle, trainer } = view;
    const targets = worthVisiting(view, (wild) => {
      const hp = samePlace(wild, trainer) ? battle?.wild.hp : undefined;
      return Math.min(...matchUps(view, wild, hp).map(({ risk }) => risk)) / BEARABLE_RISK;
    });
    if (!battle) return nextStop(view, targets, targets.length);
    return retreat(view, targets) ?? fight(view, battle);
  }

  return (view) => {
    if (view.unmet) return scout(view);
    return view.battle ? fight(view, view.battle) : explore(view);
  };
}

function outlook({ member, hits, hpLost, risk }: MatchUp, foe: string): string {
  const { species, hp } = member;
  if (risk >= 1) return `${species} has the best chance against ${foe}, but may faint`;
  if (hits === 1) return `${species} can capture ${foe} in one hit`;
  return `${species} can capture ${foe} within ${hits} hits, losing at most ${hpLost} of ${hp} HP`;
}

/** A game in play always has a Pokémon standing, and a way to every wild one. */
function certain<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A hint needs the view of a game in play');
  return value;
}
