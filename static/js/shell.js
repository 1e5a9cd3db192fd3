// What every page needs: writes that act once, refreshes that spare typing, and the live stream.

import "./actions.js";
import "./morph.js";
import "./live.js";
import "./times.js";
