// Whatever bundles the catalogue loads a `.mch` file as its text.
declare module "*.mch" {
  const text: string;
  export default text;
}
