// What every page needs: writes that act once and are not lost, the dialog, refreshes that spare typing and focus, and the live stream.

import "./actions.js";
import "./dialog.js";
import "./drafts.js";
import "./focus.js";
import "./jobs.js";
import "./morph.js";
import "./live.js";
import "./times.js";
