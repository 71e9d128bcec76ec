import { inWords } from '../api/http';
import { confirm, notify, type Question } from '../state/notices';

export const showFailure = (error: unknown) => notify(inWords(error));

/** A click handler that asks first, and shows what goes wrong. */
export const confirmed = (question: Question, task: () => Promise<void>) => () =>
  void confirm(question)
    .then((isYes) => (isYes ? task() : undefined))
    .catch(showFailure);
