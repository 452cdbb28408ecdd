import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";
import { format } from "prettier/standalone";

export const formatted = (code: string): Promise<string> =>
  format(code, { parser: "babel-ts", plugins: [babel, estree], printWidth: 100 });
