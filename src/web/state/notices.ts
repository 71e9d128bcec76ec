import { signal } from '@preact/signals';
import { signOuts } from './sign-in';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
}

/** A sentence that shows at the top of the window, wherever the page is scrolled to. */
export const notice = signal('');
export const notify = (text: string) => void (notice.value = text);

export const question = signal<Question & { answer: (isYes: boolean) => void }>();

signOuts.subscribe(() => {
  notify('');
  question.peek()?.answer(false);
});

/** Asks before something that cannot be taken back. */
export function confirm(asked: Question): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => {
      question.value = undefined;
      resolve(isYes);
    };
    question.value = { ...asked, answer };
  });
}
