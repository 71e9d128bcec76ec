import { api } from '../../api/client';
import { Upload } from '../../setup/upload';
import { Failure } from '../../ui/failure';
import type { GameUi, OptionProps } from '../game-ui';
import { recipeBook } from './books';

interface Held {
  material: string | number;
  quantity: number;
}

const bookOf = ({ recipeBookId }: OptionProps['options']) =>
  recipeBook(typeof recipeBookId === 'string' ? recipeBookId : 'default');

function BookUpload(props: OptionProps) {
  const book = bookOf(props.options).data;
  const summary = book && `${book.materials.length} materials, down to ${book.reachableDepth} m`;
  return <Upload {...props} upload={api.uploadRecipeBook} summary={summary} />;
}

/** Choosing a material adds one of it, and pressing its button takes one away. */
function HeadStart({ control, value, onChange, options }: OptionProps) {
  const { data, ...failure } = bookOf(options);
  const held = Array.isArray(value) ? (value.filter(Boolean) as Held[]) : [];

  function change(material: Held['material'], by: number) {
    const isHeld = held.some((stack) => stack.material === material);
    const stacks = (isHeld ? held : [...held, { material, quantity: 0 }])
      .map((stack) =>
        stack.material === material ? { material, quantity: stack.quantity + by } : stack,
      )
      .filter(({ quantity }) => quantity > 0);
    onChange(stacks.length > 0 ? stacks : undefined);
  }

  return (
    <>
      <select {...control} value="" onChange={(event) => change(event.currentTarget.value, 1)}>
        <option value="">Add a material…</option>
        {data?.materials.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <Failure {...failure} />
      <div class="chosen-file">
        {held.map(({ material, quantity }) => (
          <button key={material} type="button" class="small" onClick={() => change(material, -1)}>
            {quantity} {material} <span class="unseen">(take one away)</span>
            <span aria-hidden="true">−</span>
          </button>
        ))}
      </div>
    </>
  );
}

export const options: GameUi['options'] = {
  recipeBookId: {
    label: 'Recipe book',
    help: 'A CSV file with the columns name, type, two ingredients and depth boost.',
    Input: BookUpload,
  },
  inventory: { label: 'Head start', help: 'What the diver starts with.', Input: HeadStart },
  diverId: { isHidden: true },
};
