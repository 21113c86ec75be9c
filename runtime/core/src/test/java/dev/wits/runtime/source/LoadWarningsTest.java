package dev.wits.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class LoadWarningsTest {
    @Test
    void aGameHearsOfAPossibleDecimalCommaWithoutAsking() {
        byte[] file = "<Wits><Tree Name='T'><Log Message='{vector(1,5, 2)}'/></Tree></Wits>".getBytes(UTF_8);
        List<String> logged = new ArrayList<>();
        Logger log = Logger.getLogger("dev.wits.load");
        log.setFilter(line -> !logged.add(line.getLevel() + " " + line.getMessage()));
        try {
            Library.builder().load("a.wits.xml", new ByteArrayInputStream(file)).build();
        } finally {
            log.setFilter(null);
        }

        assertThat(logged)
                .singleElement()
                .asString()
                .startsWith("WARNING a.wits.xml:1:45: warning:")
                .contains("vector(1.5, 2)", "vector(1, 5, 2)");
    }
}
