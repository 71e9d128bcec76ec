import { useLayoutEffect, useState } from 'preact/hooks';
import { moveText } from '../../../common/text';
import { closedObject } from '../../../json-schema/objects';
import type { WatchedGame } from '../../api/types';
import { SchemaInput } from '../../setup/inputs';
import type { Options, OptionSchema } from '../../state/setup';
import { Field } from '../../ui/field';
import { spacedOut } from '../../ui/words';
import type { GameProps } from '../game-ui';

type OpenMove = NonNullable<WatchedGame['openMoves']>[number];

/** A field for each of a move's arguments. What was typed stays until the move has been played. */
export function OpenMoveForm({ open, game, play }: GameProps & { open: OpenMove }) {
  const [args, setArgs] = useState<Options>({});
  const [isSent, setIsSent] = useState(false);
  const [resets, setResets] = useState(0);
  useLayoutEffect(() => {
    if (!isSent) return;
    setArgs({});
    setIsSent(false);
    setResets(resets + 1);
  }, [game.turn]);

  function submit(event: Event) {
    event.preventDefault();
    play?.(moveText({ move: open.move, args }));
    setIsSent(true);
  }

  function change(name: string, value: unknown) {
    setArgs({ ...args, [name]: value });
    setIsSent(false);
  }

  const { properties = {}, required = [] } = closedObject(open.args);
  return (
    <form class="open-move" aria-label={open.label} onSubmit={submit}>
      {Object.entries<OptionSchema>(properties).map(([name, schema]) => (
        <Field
          key={`${resets} ${name}`}
          label={schema.title ?? spacedOut(name)}
          help={schema.description}
        >
          {(control) => (
            <SchemaInput
              control={control}
              schema={schema}
              value={args[name]}
              fallback={schema.default}
              isRequired={required.includes(name) && schema.default === undefined}
              onChange={(value) => change(name, value)}
            />
          )}
        </Field>
      ))}
      <button class="primary" aria-disabled={!play}>
        {open.label}
      </button>
    </form>
  );
}
