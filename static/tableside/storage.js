// Phones hold unsent taps from earlier releases here, so the names and the shapes of their values must not change.

import { Store } from "../js/storage.js";

export const store = new Store("tableside:");
