package dev.wits.schema.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The XML library has limits of its own, which must not cut into those that Wits states. */
class LongPartsTest {
    @ParameterizedTest
    @ValueSource(strings = {"<a b='%s'/>", "<a>%s</a>", "<a><![CDATA[%s]]></a>", "<a><!--%s--></a>"})
    void onePartMayBeVeryLong(String file) {
        assertThat(Document.of("long", file.formatted("x".repeat(21_000_000) + "&amp;".repeat(150_000)))
                        .problem())
                .isEmpty();
    }

    @Test
    void tooManyAttributesAreRefusedByName() {
        assertThat(withAttributes(1000).problem()).isEmpty();
        assertThat(withAttributes(2000).problem().orElseThrow().message())
                .contains("more than 1,000 attributes, which is the limit");
    }

    private static Document withAttributes(int count) {
        return Document.of(
                "wide",
                IntStream.range(0, count).mapToObj(i -> " a" + i + "=''").collect(Collectors.joining("", "<a", "/>")));
    }
}
