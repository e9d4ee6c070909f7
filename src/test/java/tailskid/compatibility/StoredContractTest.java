package tailskid.compatibility;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Keys and words follow the names in the code, so an innocent renaming could change a format. */
class StoredContractTest {

    @Test
    void everyStoredKeyAndWordIsAsListed() throws IOException {
        Contract.named("stored.txt")
                .assertMatches(StoredOutline.merged(RecordOutline.ofEveryKind(), SchemaOutline.ofEveryKind()));
    }
}
