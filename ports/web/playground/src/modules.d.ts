declare module "bundled:zip" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.svg" {
  const address: string;
  export default address;
}
