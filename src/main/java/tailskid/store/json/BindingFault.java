package tailskid.store.json;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ClassUtils;
import tailskid.engine.game.Order;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Puts in a player's words a fault in what no schema describes, such as the orders and events of a save. */
final class BindingFault {

    private static final String RESTORE = "Restore the file from a copy.";

    private BindingFault() {}

    static void report(Field at, JacksonException fault) {
        if (!at.isGiven()) {
            at.reject("is missing", RESTORE);
        } else if (fault instanceof InvalidTypeIdException untagged && at.node().isObject()) {
            unknownTag(at.get("type"), untagged.getBaseType().getRawClass());
        } else if (fault instanceof UnrecognizedPropertyException) {
            at.reject("is not a known key", "Remove it, or make it a // comment.");
        } else if (fault instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            mismatched(at, ClassUtils.primitiveToWrapper(mismatch.getTargetType()));
        } else {
            at.reject(at.shown() + " is not a possible value", RESTORE);
        }
    }

    private static void unknownTag(Field tag, Class<?> family) {
        List<String> tags = StoredTags.ALL.entrySet().stream()
                .filter(entry -> family.isAssignableFrom(entry.getKey()))
                .map(Map.Entry::getValue)
                .sorted()
                .toList();
        String kind = Order.class.isAssignableFrom(family) ? "order" : "event";
        tag.reject(tag.isGiven() ? tag.shown() + " is not a type of " + kind : "is missing", advice(tag, tags));
    }

    private static void mismatched(Field at, Class<?> wanted) {
        if (wanted.isEnum()) {
            List<String> words = Arrays.stream(wanted.getEnumConstants())
                    .map(constant -> Json.word((Enum<?>) constant))
                    .toList();
            at.reject(at.shown() + " is not allowed", advice(at, words));
        } else {
            at.reject(at.shown() + " is not " + sort(wanted), RESTORE);
        }
    }

    private static String advice(Field at, List<String> words) {
        return Spelling.advice(at.node().isString() ? at.node().asString() : "", words);
    }

    private static String sort(Class<?> wanted) {
        if (wanted == Integer.class || wanted == Long.class) {
            return "a whole number";
        }
        if (wanted == Boolean.class) {
            return "true or false";
        }
        if (wanted == String.class) {
            return "text";
        }
        return wanted.isArray() || Collection.class.isAssignableFrom(wanted) ? "a list" : "a possible value";
    }
}
