import "../shell.js";
import { setUpHuntButtons } from "../hunts/start.js";

setUpHuntButtons();
