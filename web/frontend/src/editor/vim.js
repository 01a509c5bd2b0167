// Loaded only for those who ask for it.

import { vim } from "@replit/codemirror-vim";

export const vimKeys = vim({ status: true });
