/** Reading, checking, migrating and safely writing JSON files. */
@NullMarked
package tailskid.store.json;

import org.jspecify.annotations.NullMarked;
