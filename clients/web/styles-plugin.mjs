import { readFile } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { transform } from "esbuild";

/** Makes `import styles from "./a.css"` give Lit styles. */
export const stylesAsModules = {
  name: "styles-as-modules",
  setup(build) {
    build.onResolve({ filter: /\.css$/ }, ({ path, resolveDir }) => ({
      path: relative(import.meta.dirname, resolve(resolveDir, path)),
      namespace: "styles",
    }));
    build.onLoad({ filter: /./, namespace: "styles" }, async ({ path }) => {
      const file = resolve(import.meta.dirname, path);
      const { code } = await transform(await readFile(file, "utf8"), { loader: "css", minify: true });
      const contents = `import { unsafeCSS } from "lit"; export default unsafeCSS(${JSON.stringify(code)});`;
      return { contents, resolveDir: dirname(file) };
    });
  },
};
