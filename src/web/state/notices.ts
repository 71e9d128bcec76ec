import { computed, signal } from '@preact/signals';
import { signedIn, signOuts } from './sign-in';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** The label of a button that goes ahead in another way. */
  alternative?: string;
}

/** A sentence that shows at the top of the window, wherever the page is scrolled to. */
export const notice = signal('');
export const notify = (text: string) => void (notice.value = text);

type Answer = 'action' | 'alternative' | 'cancel';

export const question = signal<Question & { answer: (answer: Answer) => void }>();

// "You are signed out" is no longer true once someone signs in.
computed(() => signedIn().token).subscribe((token) => token && notify(''));

signOuts.subscribe(() => {
  notify('');
  question.peek()?.answer('cancel');
});

export function ask(asked: Question): Promise<Answer> {
  question.peek()?.answer('cancel');
  return new Promise((resolve) => {
    const answer = (chosen: Answer) => {
      question.value = undefined;
      resolve(chosen);
    };
    question.value = { ...asked, answer };
  });
}

/** Asks before something that cannot be taken back. */
export const confirm = async (asked: Question) => (await ask(asked)) === 'action';
