import { forgetUnsavedEdits, hasUnsavedEdits } from '@/shared/prompts/unsavedEdits';
import { createStore } from '@/shared/store';
import { tokens } from './tokens';

interface Session {
  /** Identifies the signed-in session of this tab. It is null when nobody is signed in. */
  id: string | null;
  /**
   * The sign-in ended while a form had unsaved edits, and the page waits for the same user to sign
   * in again.
   */
  awaitsSignIn: boolean;
}

const store = createStore<Session>({ id: tokens.signIn(), awaitsSignIn: false });
let lastSignIn = tokens.signIn();
let ownerId: number | undefined;

function startAfresh() {
  forgetUnsavedEdits();
  ownerId = undefined;
  store.set({ id: tokens.signIn(), awaitsSignIn: false });
}

function followTokens() {
  const signIn = tokens.signIn();
  if (signIn === lastSignIn) return;
  lastSignIn = signIn;
  const isSomeoneElse = signIn !== null && tokens.userId() !== ownerId;
  if (isSomeoneElse || !hasUnsavedEdits()) startAfresh();
  else store.set({ id: store.get().id, awaitsSignIn: signIn === null });
}

tokens.subscribe(followTokens);

export const session = {
  subscribe: store.subscribe,

  id() {
    // Another tab may have changed the tokens a moment before its event arrives.
    followTokens();
    return store.get().id;
  },

  ownerId: () => ownerId,

  belongsTo(userId: number) {
    ownerId = userId;
  },

  /** Signing out is the user's own decision, so unsaved edits are not kept. */
  end() {
    forgetUnsavedEdits();
    tokens.clear('logout');
    startAfresh();
  },

  untilSignedInAgain: () =>
    new Promise<void>((resolve) => {
      if (!store.get().awaitsSignIn) return resolve();
      const stop = store.subscribe(() => {
        stop();
        resolve(session.untilSignedInAgain());
      });
    }),
};

export const useSignIn = () => store.useValue().id;

export const useAwaitsSignIn = () => store.useValue().awaitsSignIn;
