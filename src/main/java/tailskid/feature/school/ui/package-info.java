/** The flight school's cards. */
@NullMarked
package tailskid.feature.school.ui;

import org.jspecify.annotations.NullMarked;
