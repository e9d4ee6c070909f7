/** The briefing, where a scenario is explained and its seats and rules are chosen. */
@NullMarked
package tailskid.ui.briefing;

import org.jspecify.annotations.NullMarked;
