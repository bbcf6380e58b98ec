/* Renders a PostScript file as Evince and Okular do, and prints it as a PPM picture. */
#include <libspectre/spectre.h>
#include <stdio.h>

int main(int argc, char **argv) {
    SpectreDocument *document = spectre_document_new();
    if (argc != 2) return 2;
    spectre_document_load(document, argv[1]);
    if (spectre_document_status(document) || spectre_document_get_n_pages(document) != 1) return 1;

    SpectrePage *page = spectre_document_get_page(document, 0);
    unsigned char *pixels;
    int width, height, stride;
    spectre_page_get_size(page, &width, &height);
    spectre_page_render(page, spectre_render_context_new(), &pixels, &stride);
    if (spectre_page_status(page)) return 1;

    printf("P6 %d %d 255\n", width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int channel = 2; channel >= 0; channel--) putchar(pixels[y * stride + 4 * x + channel]);
    return 0;
}
