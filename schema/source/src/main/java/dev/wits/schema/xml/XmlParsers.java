package dev.wits.schema.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.wits.program.text.Limits;
import java.util.List;
import javax.xml.stream.XMLInputFactory;

/** The XML parsers. Each is made on first use, since a game that loads only bundles may leave Woodstox out. */
final class XmlParsers {
    private XmlParsers() {}

    /** For files that people write. Its errors say enough to explain them. */
    static final class Woodstox {
        static final XMLInputFactory FACTORY = withoutDoctypes(new WstxInputFactory());

        static {
            FACTORY.setProperty("com.ctc.wstx.lazyParsing", false);
            FACTORY.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Limits.FILE_BYTES);
        }

        private Woodstox() {}
    }

    /** For the text that Wits wrote into a bundle. Wits' limits apply in place of Java's, which vary by release. */
    static final class Jdk {
        static final XMLInputFactory FACTORY = withoutDoctypes(XMLInputFactory.newDefaultFactory());

        static {
            List.of("maxElementDepth", "elementAttributeLimit", "totalEntitySizeLimit", "maxGeneralEntitySizeLimit")
                    .forEach(limit -> FACTORY.setProperty("jdk.xml." + limit, 0));
        }

        private Jdk() {}
    }

    private static XMLInputFactory withoutDoctypes(XMLInputFactory factory) {
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory;
    }
}
