import type { Fighter, GameEvent, PokemonView } from '../../api/types';
import { isCompact } from '../../state/screen';
import { Arena } from '../battle/arena';
import { Health } from '../battle/badges';
import { offered } from '../battle/move-buttons';
import { Ball } from '../battle/sprite';
import { Team } from '../battle/team';
import type { GameProps } from '../game-ui';
import { Wild } from './wild';
import { WorldMap } from './world-map';

/** Beside the map, a phone has room only for the party's HP. */
const isPartyOnBoard = (view: PokemonView) => !isCompact.value || view.phase !== 'exploring';

export function Board(props: GameProps) {
  const { pokemon: view, events, turn } = props.game;
  if (!view) return null;
  const capture = events.find(({ type }) => type === 'captured');
  return (
    <div class="world" data-phase={view.phase}>
      {view.battle ? <Battle view={view} events={events} /> : <WorldMap view={view} />}
      {isPartyOnBoard(view) ? <Party {...props} view={view} /> : <PartyHealth view={view} />}
      {capture && view.potions !== undefined && (
        <div key={turn} class="capture" aria-hidden="true">
          <Ball /> Caught {capture.species}!
        </div>
      )}
    </div>
  );
}

export function Details(props: GameProps) {
  const view = props.game.pokemon;
  if (!view) return null;
  return (
    <>
      {!isPartyOnBoard(view) && <Party {...props} view={view} />}
      <Wild view={view} />
    </>
  );
}

function Battle({ view: { battle, party }, events }: { view: PokemonView; events: GameEvent[] }) {
  const own = party.find(({ slot }) => slot === battle?.activeSlot);
  const experience = own?.experienceToGo !== undefined && (
    <span class="experience">{own.experienceToGo} exp. to the next level</span>
  );
  return (
    <Arena
      events={events}
      far={{ fighter: battle?.wild, owner: 'Wild', owns: ({ by }) => by === 'wild' }}
      near={{
        fighter: own,
        note: own ? experience : 'Who will you send out?',
        owns: ({ by }) => by !== 'wild',
      }}
    />
  );
}

const Party = ({ view: { party, battle }, ...props }: GameProps & { view: PokemonView }) => (
  <Team
    title="Party"
    members={party}
    isCurrent={({ slot }) => slot === battle?.activeSlot}
    actionFor={({ slot }) => offered(props, `choose ${slot}`)}
  />
);

/** Those whom a potion could help come first. */
function PartyHealth({ view: { party } }: { view: PokemonView }) {
  const need = ({ hp, maxHp }: Fighter) => (hp === 0 ? 1 : hp / maxHp);
  return (
    <ul class="party-health scrolls" tabIndex={0} aria-label="The party’s HP">
      {party
        .toSorted((a, b) => need(a) - need(b))
        .map((member) => (
          <li key={member.slot} class={member.hp === 0 ? 'fainted' : undefined}>
            <strong>{member.species}</strong>
            <Health of={member} />
          </li>
        ))}
    </ul>
  );
}
