import { useEffect } from 'preact/hooks';
import { isReconnecting } from '../api/http';
import { notice, notify, question } from '../state/notices';
import { Dialog } from './dialog';

const NOTICE_MS = 10_000;

export function Toasts() {
  const text = notice.value;
  useEffect(() => {
    const timer = setTimeout(() => notify(''), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div class="toasts" role="status">
      {isReconnecting.value && <p>Waiting for the server. Your moves are kept, in order.</p>}
      {text && <p>{text}</p>}
    </div>
  );
}

export function ConfirmDialog() {
  const asked = question.value;
  if (!asked) return null;
  return (
    <Dialog key={asked} title={asked.title} onClose={() => asked.answer('cancel')}>
      {(close) => (
        <>
          <p>{asked.text}</p>
          <div class="choices">
            <button onClick={close}>Cancel</button>
            {(['alternative', 'action'] as const).map(
              (choice) =>
                asked[choice] && (
                  <button
                    class={choice === 'action' ? 'primary' : undefined}
                    onClick={() => {
                      asked.answer(choice);
                      close();
                    }}
                  >
                    {asked[choice]}
                  </button>
                ),
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
