/** Saved games and autosaves. */
@NullMarked
package tailskid.store.save;

import org.jspecify.annotations.NullMarked;
