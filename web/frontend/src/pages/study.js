import "../shell.js";
import "../forms.js";
import { all, fill } from "../dom.js";
import { bugsView } from "../hunts/report.js";
import { runTimers } from "../study/timer.js";

runTimers(() => location.reload());
for (const place of all("[data-bugs]")) fill(place, bugsView(JSON.parse(place.dataset.bugs)));
