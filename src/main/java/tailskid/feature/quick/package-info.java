/** Quick dogfights and balloon practice, and their scores. */
@NullMarked
package tailskid.feature.quick;

import org.jspecify.annotations.NullMarked;
