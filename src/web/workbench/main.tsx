import { render } from 'preact';
import type { Guide } from '../api/types';
import { DifficultyField, OptionFields } from '../setup/setup-fields';
import type { Setup } from '../state/storage';
import { Action } from '../ui/action';
import { ChoiceField, TextField } from '../ui/fields';
import { Panel } from '../ui/panel';
import { Json, SeatPanel, SpectatorPanel } from './seats';
import { followSaves, goTo, isStale, playOnFrom, script, shown, startWith } from './state';

function Workbench() {
  const { guide, position } = shown.value;
  return (
    <main class="workbench">
      <header>
        <h1>{guide?.title ?? 'Workbench'}</h1>
        <Turns />
      </header>
      <Trouble />
      {guide && <SetupFields key={guide.kind} guide={guide} />}
      {guide && position && (
        <div class={isStale.value ? 'seat-panels is-stale' : 'seat-panels'}>
          {position.seats.map((seen, index) => (
            <SeatPanel key={index} seat={index + 1} guide={guide} {...seen} />
          ))}
          <SpectatorPanel guide={guide} game={position.spectator} />
        </div>
      )}
      {position && (
        <div class="records">
          <Panel title="State">
            <Json value={position.state} />
            {(position.layout ?? null) !== null && (
              <details>
                <summary>Layout</summary>
                <Json value={position.layout} />
              </details>
            )}
          </Panel>
          <Moves />
          <Panel title="Events" note="newest first">
            <ul class="log scrolls" tabIndex={0}>
              {position.events.toReversed().map(({ turn, ...event }, index) => (
                <li key={position.events.length - index}>
                  <span class="count">{turn}</span>
                  <details>
                    <summary>
                      {event.message || event.type}{' '}
                      {event.seenBy && (
                        <small>(seen by {event.seenBy.join(', ') || 'nobody'})</small>
                      )}
                    </summary>
                    <Json value={event} />
                  </details>
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      )}
    </main>
  );
}

/** The turn that is shown, which is short of the script's where a move is refused or fails. */
const turnShown = () => (isStale.value ? script.value.turn : (shown.value.position?.turn ?? 0));

function Trouble() {
  const { fault, refusal } = shown.value;
  const turn = turnShown();
  const next = script.value.moves[turn];
  const stop =
    refusal !== undefined &&
    next &&
    `Seat ${next.seat}’s move “${next.move}” is refused: ${refusal}`;
  return (
    <p class="trouble error" role="alert">
      {fault ?? (stop && `Stopped before turn ${turn + 1}. ${stop}`)}
    </p>
  );
}

function Turns() {
  const turn = turnShown();
  const last = script.value.moves.length;
  return (
    <div class="turns" role="group" aria-label="Turns">
      <span>
        Turn {turn} of {last}
      </span>
      <input
        type="range"
        aria-label="Turn"
        max={last}
        value={script.value.turn}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <Action class="small" run={turn > 0 && (() => goTo(turn - 1))}>
        Back
      </Action>
      <Action class="small" run={turn < last && (() => goTo(turn + 1))}>
        Forward
      </Action>
      <Action class="small" run={turn < last && (() => playOnFrom(turn))}>
        Play on from here
      </Action>
      <Action class="small" run={last > 0 && (() => playOnFrom(0))}>
        Restart
      </Action>
    </div>
  );
}

function SetupFields({ guide }: { guide: Guide }) {
  const { setup } = script.value;
  const { min = 1, max = 1 } = guide.seats ?? {};
  const counts = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  const fields = {
    guide,
    setup: { ...setup, kind: guide.kind },
    onChange: ({ difficulty, maxTurns, options }: Setup) =>
      startWith({ ...setup, difficulty, maxTurns, options }),
  };
  return (
    <details class="panel setup">
      <summary>
        Setup <small>seed {setup.seed}; a change starts a new game</small>
      </summary>
      <div class="fields">
        <TextField
          label="Seed"
          value={setup.seed}
          onChange={(seed) => startWith({ ...setup, seed })}
        />
        {max > min && (
          <ChoiceField
            label="Seats"
            value={String(Math.min(max, Math.max(min, setup.seats ?? min)))}
            choices={Object.fromEntries(counts.map((count) => [count, count]))}
            onChange={(seats) => startWith({ ...setup, seats: Number(seats) })}
          />
        )}
        <DifficultyField {...fields} />
        <OptionFields {...fields} errors={{}} uis={{}} />
      </div>
    </details>
  );
}

function Moves() {
  const turn = turnShown();
  const items = script.value.moves.map(({ seat, move }, index) => (
    <li key={index} class={index < turn ? undefined : 'quiet'}>
      <span class="count">{index + 1}</span>
      <button type="button" aria-current={index + 1 === turn} onClick={() => goTo(index + 1)}>
        Seat {seat}: {move}
      </button>
    </li>
  ));
  return (
    <Panel title="Moves" note="newest first">
      <ul class="log moves scrolls">{items.reverse()}</ul>
    </Panel>
  );
}

followSaves();
render(<Workbench />, document.body);
