/** In a remote, a stylesheet is imported as its text. */
declare module '*.css' {
  const text: string;
  export default text;
}
