// What every page needs: writes that act once, the dialog, refreshes that spare typing and focus, and the live stream.

import "./actions.js";
import "./dialog.js";
import "./focus.js";
import "./morph.js";
import "./live.js";
import "./times.js";
