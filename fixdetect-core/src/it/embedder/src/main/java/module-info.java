open module com.example.embedder {
    requires io.fixdetect;
}
