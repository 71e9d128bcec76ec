import { useState } from 'preact/hooks';
import { faultsOf, inWords } from '../api/http';
import type { Fault } from '../api/types';
import type { OptionProps } from '../games/game-ui';
import { storage } from '../state/storage';

interface Props extends OptionProps {
  upload: (file: File) => Promise<{ id: string; warnings?: Fault[] }>;
  /** A few words on the content that is chosen, such as its size. */
  summary?: string;
}

/** An option whose value is the id of an uploaded file. */
export function Upload({ control, value, onChange, upload, summary }: Props) {
  const [report, setReport] = useState<{ heading: string; faults: Fault[]; isBad?: boolean }>();

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { id, warnings = [] } = await upload(file);
      storage.fileNames.update((names) => ({ ...names, [id]: file.name }));
      onChange(id);
      setReport(warnings.length > 0 ? { heading: 'Worth a look:', faults: warnings } : undefined);
    } catch (error) {
      const faults = faultsOf(error);
      const reason = faults.length > 0 ? '' : inWords(error);
      setReport({ heading: `${file.name} cannot be used. ${reason}`, faults, isBad: true });
    }
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }

  function reset() {
    onChange(undefined);
    setReport(undefined);
  }

  const name = typeof value === 'string' && (storage.fileNames.read()[value] ?? 'Chosen');
  return (
    <>
      <input {...control} type="file" onChange={(event) => void send(event.currentTarget)} />
      <p class="chosen-file">
        <span>{[name || 'Built in', summary].filter(Boolean).join(': ')}</span>
        {name && (
          <button type="button" class="small" onClick={reset}>
            Use the built-in one
          </button>
        )}
      </p>
      {report && (
        <div class={report.isBad ? 'faults error' : 'faults'} role="alert" tabIndex={0}>
          <strong>{report.heading}</strong>
          <ul>
            {report.faults.map(({ line, message }) => (
              <li>{line ? `Line ${line}: ${message}` : message}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
