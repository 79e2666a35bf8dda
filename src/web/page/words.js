// The page's few words are needed before the game, which has all the others.
const languages = {
    en: {
        download: "The game could not be downloaded. Check the connection.",
        browser: "This browser cannot run the game. Try a newer one.",
        stopped: "The game has stopped. What it had saved is kept.",
        again: "Try again",
        copy: "Copy this, and paste it to a friend:",
        paste: "Paste the bottle here:",
    },
    es: {
        download: "No se pudo descargar el juego. Revisa la conexión.",
        browser: "Este navegador no puede ejecutar el juego. Prueba con uno más reciente.",
        stopped: "El juego se ha detenido. Lo que había guardado se conserva.",
        again: "Reintentar",
        copy: "Copia esto y pégaselo a un amigo:",
        paste: "Pega aquí la botella:",
    },
    vi: {
        download: "Không tải được trò chơi. Hãy kiểm tra kết nối.",
        browser: "Trình duyệt này không chạy được trò chơi. Hãy thử bản mới hơn.",
        stopped: "Trò chơi đã dừng. Những gì đã lưu vẫn còn.",
        again: "Thử lại",
        copy: "Hãy sao chép dòng này và gửi cho bạn bè:",
        paste: "Dán chai thư vào đây:",
    },
};

export const words =
    new Map(Object.entries(languages)).get(navigator.language.slice(0, 2)) ?? languages.en;
