export const AUTH_MESSAGES = {
  'auth/user-not-found': 'Bu e-posta adresi ile kayıtlı kullanıcı bulunamadı',
  'auth/wrong-password': 'Hatalı şifre',
  'auth/invalid-credential': 'E-posta veya şifre hatalı',
  'auth/email-already-in-use': 'Bu e-posta adresi zaten kullanılıyor',
  'auth/weak-password': 'Şifre en az 6 karakter olmalıdır',
  'auth/too-many-requests': 'Çok fazla deneme yapıldı. Lütfen daha sonra tekrar deneyin',
  'auth/invalid-email': 'Geçersiz e-posta adresi',
  'auth/user-disabled': 'Hesabınız pasif durumda. Lütfen yöneticiniz ile iletişime geçin.',
  'auth/company-suspended': 'Şirketiniz askıya alınmış durumda. Lütfen yöneticiniz ile iletişime geçin.',
  'auth/profile-missing': 'Kullanıcı bilgileri bulunamadı',
  'auth/operation-not-allowed': 'Bu işleme izin verilmiyor',
  'auth/network-request-failed': 'Ağ bağlantısı hatası. İnternet bağlantınızı kontrol edin.',
  'auth/password-change-required': 'Devam etmeden önce şifrenizi değiştirmelisiniz',
  'auth/code-required': 'Doğrulama kodunu giriniz',
  'auth/invalid-code': 'Doğrulama kodu hatalı ya da daha önce kullanılmış',
  'auth/code-unreadable':
    'Sunucunun şifreleme anahtarı değiştiği için uygulamadaki kod doğrulanamıyor. Kurtarma kodlarınızdan birini girin',
  'auth/signed-out': 'Bu işlem için giriş yapmalısınız',
} as const;

export type AuthCode = keyof typeof AUTH_MESSAGES;
