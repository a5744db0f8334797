// The worker that the page opens with. It is small, because it knows only square cells, and checks no answers.

import init, { Board, Lesson, names } from "../../built/first/engine";
import { lessonMethods } from "./lessons";
import { serve } from "./serve";

serve(init(), lessonMethods({ Board, Lesson, names }));
