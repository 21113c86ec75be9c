package dev.wits.runtime.script;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.runtime.LoadException;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class WithoutGroovyTest {
    @Test
    void aScriptIsALoadErrorThatNamesTheModule() {
        byte[] file = "<Wits><Tree Name='Main'>\n  <Script>return true</Script>\n</Tree></Wits>"
                .getBytes(StandardCharsets.UTF_8);
        Library.Builder builder = Library.builder().load("ai.wits.xml", new ByteArrayInputStream(file));
        assertThatThrownBy(builder::build)
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("ai.wits.xml:2:3: error:", "add dev.wits:wits-groovy");
    }
}
