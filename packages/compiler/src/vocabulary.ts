import { captionWords } from "@flow/locale";

// Words can only add caution: none is evidence that a step is harmless.

/** Whether a control's caption, or the words of an address, announce a write. */
export function announcesWrite(text: string): boolean {
  const word = captionWords.find(text, "destroy") ?? captionWords.find(text, "write");
  const session = captionWords.find(text, "signIn") ?? captionWords.find(text, "signOut");
  // "Sign" is a write, and "Sign in" is none.
  return word !== undefined && !session?.includes(word);
}

/** A caption that says more than that a form is sent, or a field that no sign-in has. */
export function deniesSignIn(caption: string): boolean {
  return (
    captionWords.has(caption, "payment") || (announcesWrite(caption) && !captionWords.is(caption, "submit"))
  );
}
